"""Files such as a camera makes."""

import io

from PIL import Image

RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 200, 30), (30, 30, 220), (240, 220, 30)
WHOLE = {"x": 0.5, "y": 0.5, "size": 1}


def quarters(width=80, height=80):
    """Red and green above, blue and yellow below."""
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, YELLOW])
    return image.resize((width, height), Image.Resampling.NEAREST)


def saved(image, kind="JPEG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def photo(colour=RED):
    return saved(Image.new("RGB", (80, 60), colour))
