import io
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image as Pillow

from content.images import encoding
from content.images.models import Image
from content.models import Page
from portal.archive.site.export import export_site
from portal.operations.integrity import verify_installation
from portal.redaction import actions as redactions
from publishing import actions, locking
from publishing.edition import Edition
from publishing.errors import Refusal
from publishing.kind import ref_of
from publishing.models import Blob
from tests.editorial import admin_url, form_values, put, words
from tests.pictures import picture

BODY = "::image ward\n\n![Inline](image:ward)"
ADD = "/admin/images/image/add/"
FIELDS = {
    "name": "Ward",
    "slug": "ward",
    "alt": "A ward with Jane Fictional.",
    "caption": "Nights.",
}


def published_image(**options):
    return put("image", **FIELDS, **encoding.encode(picture(**options)).store())


def guide():
    return put("page", slug="guide", title="Guide", body=BODY)


def files_on(page):
    return sorted(set(re.findall(r"/images/[\w-]+/\w+\.webp", page.text)))


def test_a_photograph_is_turned_upright_and_loses_its_metadata():
    exif = Pillow.Exif()
    exif.update({0x0112: 6, 0x013B: "Jane Fictional"})
    encoded = encoding.encode(picture(exif=exif, comment=b"Jane Fictional"))
    files = (encoded.file, encoded.phone_file)
    assert [Pillow.open(io.BytesIO(file)).size for file in files] == [(1000, 2000), (800, 1600)]
    assert not any(b"Jane" in file or b"EXIF" in file for file in files)


def test_sixteen_bit_grey_keeps_its_shade():
    encoded = encoding.encode(picture((8, 8), "PNG", "I;16", 0x8000))
    assert Pillow.open(io.BytesIO(encoded.file)).getpixel((0, 0))[0] == pytest.approx(128, abs=3)


@pytest.mark.parametrize(
    ("upload", "cause"),
    [
        (lambda: io.BytesIO(b"<svg/>"), "not a whole"),
        (lambda: io.BytesIO(picture().read()[:2000]), "not a whole"),
        (lambda: io.BytesIO(bytes(11 * 1024 * 1024)), "10 MB"),
        (lambda: picture((6000, 5000), "PNG", "1", 0), "25 million"),
    ],
)
def test_what_is_refused(upload, cause):
    with pytest.raises(Refusal, match=cause):
        encoding.encode(upload())


def test_a_draft_is_private_and_is_published_with_its_page(client, owner):
    client.force_login(owner)
    refused = words(client.post(ADD, FIELDS | {"alt": "", "upload": picture()}))
    assert "This field is required" in refused and "Choose the picture again" in refused
    assert client.post(ADD, FIELDS | {"upload": picture()}).status_code == 302
    row = Image.objects.get()
    assert client.get(f"/images/ward/{row.file}.webp").status_code == 404
    values = {"slug": "guide", "title": "Guide", "body": BODY, "_preview": "1"}
    assert "data:image/webp" in client.post("/admin/content/page/add/", values, follow=True).text

    actions.publish(actor=owner, refs=[ref_of(Page.objects.get())])
    page = client.get("/pages/guide/")
    assert "800w" in page.text and 'alt="Inline"' in page.text and "Nights." in words(page)
    assert [client.get(url)["Content-Type"] for url in files_on(page)] == ["image/webp"] * 2

    form = form_values(client.get(admin_url(row)))
    client.post(admin_url(row), form | {"upload": picture(colour="blue"), "_continue": "1"})
    row.refresh_from_db()
    assert client.get(f"/images/ward/{row.file}.webp").status_code == 404
    actions.publish(actor=owner, refs=[ref_of(row)])
    assert client.get(f"/images/ward/{row.file}.webp").status_code == 200
    assert client.get(files_on(page)[0]).status_code == 200


def test_a_picture_is_drawn_once_and_without_the_editorial_lock(client, owner, monkeypatch):
    read, was_held = encoding.read_picture, []

    def watched(upload):
        was_held.append(locking._is_held.get())
        return read(upload)

    monkeypatch.setattr(encoding, "read_picture", watched)
    client.force_login(owner)
    refused = client.post(ADD, FIELDS | {"upload": SimpleUploadedFile("a.png", b"<svg/>")})
    assert "not a whole" in words(refused)
    assert client.post(ADD, FIELDS | {"upload": picture((8, 8))}).status_code == 302
    assert (was_held, Image.objects.get().width) == ([False, False], 8)


def test_an_image_cannot_name_another_sort_of_blob(ledger):
    with pytest.raises(Refusal, match="upload the picture"):
        put("image", **FIELDS, file=Blob.store(b"Private grades."), width=1, height=1)


def test_withdrawal_ends_its_files(client, owner):
    image, seq = published_image(), guide().seq
    url = files_on(client.get("/pages/guide/"))[0]
    withdrawal = actions.withdraw(actor=owner, ref=image.ref, reason="No consent.")
    actions.publish_alone(actor=owner, change_set=withdrawal)
    assert not files_on(client.get("/pages/guide/"))
    assert [client.get(url + query).status_code for query in ("", f"?at={seq}")] == [410, 404]


@pytest.mark.parametrize("by", ["name", "fingerprint"])
def test_redaction_destroys_its_files(client, owner, by):
    image, seq = published_image(), guide().seq
    url = files_on(client.get("/pages/guide/"))[0]
    text = "Jane Fictional" if by == "name" else image["file"]
    request = redactions.request(actor=owner, text=text, reason=redactions.Reason.values[0])
    redactions.apply(actor=owner, redaction=request)
    assert not Blob.objects.exists()
    assert client.get(url).status_code == 404
    assert "This image was redacted" in words(client.get(f"/pages/guide/?at={seq}"))
    assert Edition.current().by_slug("image", "ward")["caption"] == "Nights."
    verify_installation()


def test_the_export_holds_both_sizes_and_verify_misses_a_lost_one(ledger, tmp_path):
    image = published_image()
    guide()
    export_site(site := tmp_path / "site")
    html = (site / "pages/guide/index.html").read_text()
    candidates = re.search(r'srcset="(\S+) 800w, (\S+) 1600w"', html).groups()
    assert all((site / "pages/guide" / name).is_file() for name in candidates)
    Blob.objects.filter(digest=image["phone_file"]).delete()
    with pytest.raises(Refusal, match="it is missing"):
        verify_installation()
