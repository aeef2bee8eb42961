"""Screenshots, as small files in docs/images."""

from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.async_api import Locator, Page

IMAGES = Path(__file__).parents[2] / "docs" / "images"
_HOURS_TO_EVENING = (20 - datetime.now(UTC).hour + 12) % 24 - 12
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 1.5,
    "has_touch": True,
    "is_mobile": True,
    "color_scheme": "dark",
    "timezone_id": f"Etc/GMT{-_HOURS_TO_EVENING:+d}",
}
LARGEST_ANIMATION = 1_000_000
_COLOURS = 128

Frame = tuple[Image.Image, float]
"""With the seconds for which it shows."""


async def shoot(what: Locator | Page) -> Image.Image:
    picture = Image.open(BytesIO(await what.screenshot())).convert("RGB")
    return picture.quantize(_COLOURS, Image.Quantize.FASTOCTREE)


async def save_message(name: str, message: Locator) -> None:
    (await shoot(message)).save(path := IMAGES / f"{name}.png", optimize=True)
    _report(path)


def save_animation(name: str, frames: list[Frame]) -> None:
    first, *rest = (picture for picture, _ in frames)
    first.save(
        path := IMAGES / f"{name}.webp",
        save_all=True,
        append_images=rest,
        duration=[round(seconds * 1000) for _, seconds in frames],
        lossless=True,
    )
    _report(path)
    if path.stat().st_size >= LARGEST_ANIMATION:
        raise SystemExit(f"{path.name} is too large for the README: keep fewer frames.")


def _report(path: Path) -> None:
    print(f"{path.name}: {path.stat().st_size // 1000} KB", flush=True)
