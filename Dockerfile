FROM python:3.11-slim AS build
COPY pyproject.toml README.md /source/
COPY bot /source/bot
COPY games /source/games
COPY tools/translate /source/tools/translate
RUN python -m venv /opt/gamenight && /opt/gamenight/bin/pip install --no-cache-dir "/source[metrics,postgres]"

FROM python:3.11-slim
COPY --from=build /opt/gamenight /opt/gamenight
# A new volume takes this folder's owner.
RUN install --directory --owner=10001 --group=10001 /data
# An upgrade sorts in temporary files, and /tmp may be memory.
ENV PATH=/opt/gamenight/bin:/usr/local/bin:/usr/bin:/bin XDG_DATA_HOME=/data SQLITE_TMPDIR=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
# /dev/shm can be written under a read-only root, and is empty at each start.
HEALTHCHECK --interval=15s --start-period=60s --retries=2 CMD find /dev/shm/heartbeat -newermt '-30 seconds' | grep -q .
ENTRYPOINT ["gamenight"]
CMD ["run", "--heartbeat", "/dev/shm/heartbeat"]
