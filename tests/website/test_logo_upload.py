import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from publishing import locking
from publishing.models import Blob
from tests.editorial import words
from tests.pictures import picture
from website.identity import admin
from website.identity.models import Site

ADD = "/admin/identity/site/add/"


@pytest.fixture
def send(client, owner):
    client.force_login(owner)

    def post(upload, name="Fiction Registry"):
        return client.post(ADD, {"name": name, "new_logo": upload})

    return post


def saved_logo():
    return Image.open(io.BytesIO(Blob.read(Site.objects.get().logo)))


def test_a_photographed_logo_is_turned_upright(send):
    exif = Image.Exif()
    exif[0x0112] = 6
    send(picture((40, 20), exif=exif))
    assert saved_logo().size == (20, 40)


def test_sixteen_bit_grey_keeps_its_shade(send):
    send(picture((80, 40), "PNG", "I;16", 0x8000))
    assert saved_logo().getpixel((0, 0))[0] == pytest.approx(128, abs=1)


def test_half_a_file_is_refused_even_where_pdfs_are_made(send, monkeypatch):
    monkeypatch.setattr("PIL.ImageFile.LOAD_TRUNCATED_IMAGES", True)
    half = SimpleUploadedFile("logo", picture().read()[:2000])
    assert "not a whole" in words(send(half))
    assert not Site.objects.exists()


def test_a_refused_form_asks_for_the_logo_again(send):
    assert "Choose the picture again" in words(send(picture(), name=""))


def test_it_is_drawn_once_and_without_the_editorial_lock(send, monkeypatch):
    read, was_held = admin.read_picture, []

    def watched(upload):
        was_held.append(locking._is_held.get())
        return read(upload)

    monkeypatch.setattr(admin, "read_picture", watched)
    send(picture((80, 40)))
    assert (was_held, saved_logo().size) == ([False], (80, 40))
