"""Turns what a phone or a camera made into a card's picture. All of this blocks.

Import it on demand: its libraries take memory that most servers can save.
"""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pillow_heif
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from app.cardsets.errors import PictureError

SIDE = 640
"""Files that sets travel in hold pictures of this size, so those must always be accepted."""
MAX_PIXELS = 70_000_000
_UNCROPPED_SIDE = 1280
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF")
"""Pillow's other decoders never see a file. Its JPEG takes in MPO."""
_USE = "Use a JPEG, PNG, WebP, GIF, AVIF or HEIC file."
_TOO_MANY_PIXELS = f"That picture has more than {MAX_PIXELS // 1_000_000} million pixels."

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
warnings.simplefilter("ignore", Image.DecompressionBombWarning)  # Our own limit is lower.


def uncropped(data: bytes) -> bytes:
    """The whole picture as `cropped` sees it, in a format that any browser can show."""
    image = _decoded(data, _UNCROPPED_SIDE)
    image.thumbnail((_UNCROPPED_SIDE, _UNCROPPED_SIDE))
    return _encoded(image, effort=0)


def cropped(data: bytes, x: float, y: float, size: float) -> bytes:
    """Cut out the square around `x` and `y`, which are shares of the width and the height.

    Its `size` is a share of the longer side. Only a cutout's may reach beyond the edges.
    """
    image = _decoded(data, round(SIDE / size))
    side = max(1, round(size * max(image.size)))
    if image.mode == "RGB":
        side = min(side, *image.size)
    left, top = _start(x, side, image.width), _start(y, side, image.height)
    # Only the part inside is scaled, as the whole square around a long strip would be huge.
    box = max(left, 0), max(top, 0), min(left + side, image.width), min(top + side, image.height)
    scale = SIDE / side
    across, down = (max(1, round((box[end + 2] - box[end]) * scale)) for end in (0, 1))
    square = Image.new(image.mode, (SIDE, SIDE))
    part = image.resize((across, down), Image.Resampling.LANCZOS, box, reducing_gap=3)
    square.paste(part, (round((box[0] - left) * scale), round((box[1] - top) * scale)))
    return _encoded(square, effort=4)


def require_cropped(webp: bytes) -> None:
    """Refuse a file that `cropped` could not have made, as it would be served unchanged."""
    with _reading(webp), Image.open(io.BytesIO(webp), formats=["WEBP"]) as image:
        has_more = getattr(image, "is_animated", False) or image.info.keys() & {"exif", "xmp"}
        if image.size != (SIDE, SIDE) or has_more:
            raise PictureError("The workshop didn't make that picture.")
        image.load()


def _start(centre: float, side: int, length: int) -> int:
    """The square stays within the picture, or the picture within the square."""
    least, most = sorted((0, length - side))
    return min(max(round(centre * length - side / 2), least), most)


def _decoded(data: bytes, wanted_side: int) -> Image.Image:
    """Return its first frame upright and in sRGB, with alpha only if some of it is see-through."""
    with _reading(data):
        image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise PictureError(_TOO_MANY_PIXELS)
        image.draft(None, (wanted_side, wanted_side))  # A JPEG can be decoded small.
        ImageOps.exif_transpose(image, in_place=True)
        profile = image.info.get("icc_profile")
        if image.mode.startswith("I"):  # Converting 16 bits of grey would clip them.
            image = image.point(lambda grey: grey / 257).convert("L")
        alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
        image = _in_srgb(image, profile)
        if alpha and alpha.getextrema() != (255, 255):
            image.putalpha(alpha)
        return image


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = {"CMYK": "CMYK", "L": "L", "LA": "L"}.get(image.mode, "RGB")
    image = image if image.mode == mode else image.convert(mode)
    if profile:
        with suppress(ImageCms.PyCMSError):  # Browsers pass over a broken profile too.
            source, target = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, source, target, outputMode="RGB") or image
    return image if image.mode == "RGB" else image.convert("RGB")


def _encoded(image: Image.Image, effort: int) -> bytes:
    """Pillow writes no metadata to a WebP file unless it is given some."""
    webp = io.BytesIO()
    image.save(webp, "WEBP", quality=80, method=effort)
    return webp.getvalue()


@contextmanager
def _reading(data: bytes) -> Iterator[None]:
    try:
        yield
    except PictureError:
        raise
    except Image.DecompressionBombError:
        raise PictureError(_TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        if b"<svg" in data[:4096].lower():
            raise PictureError(f"That is an SVG file, which can hold scripts. {_USE}") from None
        problem = "is not a picture that can be read here" if data else "is empty"
        raise PictureError(f"That file {problem}. {_USE}") from None
    except Exception as error:  # The decoders raise nearly anything for a damaged file.
        raise PictureError("That picture is damaged, or was cut short.") from error
