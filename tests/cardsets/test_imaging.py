"""What phones and cameras make becomes a small, upright square with nothing else in it."""

import io
import struct
import zlib

import pytest
from PIL import ExifTags, Image, ImageCms

from app.cardsets import imaging
from app.cardsets.errors import PictureError
from app.picture_names import name_of
from support.photos import BLUE, GREEN, RED, WHOLE, YELLOW, photo, quarters, saved


def opened(webp):
    return Image.open(io.BytesIO(webp))


def corners(webp):
    image = opened(webp)
    places = [(x * image.width // 4, y * image.height // 4) for y in (1, 3) for x in (1, 3)]
    return [pytest.approx(image.getpixel(place), abs=12) for place in places]


def png_claiming(width, height):
    png = saved(quarters(), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


FILES = {
    "MPO": lambda: saved(quarters(), "MPO", save_all=True, append_images=[quarters().rotate(90)]),
    "CMYK": lambda: saved(quarters().convert("CMYK")),
    "PNG with unused alpha": lambda: saved(quarters().convert("RGBA"), "PNG"),
    "GIF": lambda: saved(quarters(), "GIF", save_all=True, append_images=[quarters().rotate(90)]),
    "AVIF": lambda: saved(quarters(), "AVIF"),
    "broken profile": lambda: saved(quarters(), icc_profile=b"nonsense"),
}


@pytest.mark.parametrize("kind", FILES)
def test_each_kind_of_file_keeps_its_colours(kind):
    webp = imaging.cropped(FILES[kind](), **WHOLE)

    assert corners(webp) == [RED, GREEN, BLUE, YELLOW]
    assert name_of(webp).startswith("photo-")


@pytest.mark.parametrize("kind", ["JPEG", "HEIF", "WEBP", "PNG"])
def test_a_rotated_photo_is_turned_once_and_loses_its_metadata(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Secret Dave"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: "Secret lair"}
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    file = saved(quarters(160, 80), kind, exif=exif.tobytes(), xmp=b"Secret", icc_profile=profile)
    assert b"Secret lair" in file

    shown, stored = imaging.uncropped(file), imaging.cropped(file, **WHOLE)

    assert (opened(shown).size, opened(stored).size) == ((80, 160), (640, 640))
    for webp in (shown, stored):
        assert corners(webp) == [BLUE, RED, YELLOW, GREEN]
        assert webp[12:16] == b"VP8 "  # The simple layout, which has no room for metadata.
        assert b"Secret" not in webp


def test_a_colour_profile_is_applied():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")

    webp = imaging.cropped(saved(quarters(), icc_profile=swapped), **WHOLE)

    assert corners(webp)[::2] == [BLUE, RED]


def test_sixteen_bits_of_grey_are_not_clipped_to_white():
    grey = saved(Image.new("I;16", (8, 8), 0x4000), "PNG")

    assert corners(imaging.cropped(grey, **WHOLE))[0] == (64, 64, 64)


def test_a_crop_of_a_large_photo_stays_inside_it():
    webp = imaging.cropped(saved(quarters(4000, 3000)), x=1, y=1, size=0.3)

    assert corners(webp) == [YELLOW] * 4


def test_a_cutout_stays_see_through_and_may_be_fitted_whole():
    cutout = quarters(20, 80).convert("RGBA")
    cutout.putpixel((0, 0), (0, 0, 0, 0))

    webp = imaging.cropped(saved(cutout, "PNG"), **WHOLE)

    assert name_of(webp).startswith("cutout-")
    assert opened(webp).getchannel("A").getbbox() == (240, 0, 400, 640)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (png_claiming(9_000, 8_000), "more than 70 million pixels"),
        (png_claiming(60_000, 60_000), "more than 70 million pixels"),
        (b'<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>', "is an SVG file"),
        (b"%PDF-1.7", "is not a picture"),
        (saved(quarters(), "TIFF"), "Use a JPEG"),
        (b"", "is empty"),
        (photo()[:-30], "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(file, cause):
    with pytest.raises(PictureError, match=cause):
        imaging.uncropped(file)
