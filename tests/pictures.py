import io

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image


def picture(size=(2000, 1000), form="JPEG", mode="RGB", colour="red", **options):
    Image.new(mode, size, colour).save(file := io.BytesIO(), form, **options)
    return SimpleUploadedFile("picture", file.getvalue())
