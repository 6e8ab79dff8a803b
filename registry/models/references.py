from django.db import models
from django.utils.translation import gettext_lazy as _

from publishing.fields import WebAddressField


class Reference(models.Model):
    """A source or a piece of evidence: an address, a description, or both."""

    url = WebAddressField(_("address"), blank=True)
    label = models.CharField(_("description"), max_length=300, blank=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.label or self.url
