"""A job goes to one claimant at a time, and is neither lost nor doubled."""

from bot.store.jobs import Job, Jobs

POSTS, OTHERS = Jobs("post", str), Jobs("other", str)
JOB = Job(7, 1, 10.0, "first")


async def test_a_job_is_claimed_when_it_is_due_and_again_only_when_that_lapses(store):
    await store.write(POSTS.save, JOB)
    claims = [await store.write(POSTS.claim, 7, now, now + 60) for now in (9, 10, 69, 70, 130)]
    assert [each and (each.tried_at,) for each in claims] == [None, (None,), None, (10,), (10,)]


async def test_a_job_that_is_asked_for_during_a_try_waits_for_it_and_is_then_done_again(store):
    await store.write(POSTS.save, JOB)
    await store.write(POSTS.claim, 7, 10, 70)
    await store.write(POSTS.ask_for, JOB._replace(details="second"))
    assert await store.write(POSTS.claim, 7, 11, 71) is None
    assert await store.write(POSTS.settle, 7, 12, None) == 12
    assert await store.write(POSTS.claim, 7, 12, 72) == Job(7, 1, 12, "second")
    assert await store.write(POSTS.settle, 7, 13, None) is None
    assert await store.read(POSTS.all) == []


async def test_the_job_that_follows_has_not_been_tried(store):
    await store.write(POSTS.save, JOB._replace(tried_at=5))
    claimed = await store.write(POSTS.claim, 7, 10, 70)
    await store.write(POSTS.settle, 7, 11, claimed._replace(due_at=99))
    assert await store.read(POSTS.all) == [JOB._replace(due_at=99)]


async def test_kinds_of_job_keep_apart(store):
    await store.write(POSTS.save, JOB)
    await store.write(OTHERS.save, JOB._replace(due_at=20))
    await store.write(POSTS.settle, 7, 10, None)
    assert await store.read(POSTS.soonest, None, 9) == []
    assert await store.read(OTHERS.soonest, None, 9) == [(7, 20)]
