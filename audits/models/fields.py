"""Fields that the models of audits, conflicts and findings repeat."""

from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator
from django.db import models

from audits.limits import MAX_KEY, MAX_TEXT


def key(name: Any, **options: Any) -> Any:
    return models.CharField(name, max_length=MAX_KEY, **options)


def line(name: Any, **options: Any) -> Any:
    return models.CharField(name, **{"max_length": 300, "blank": True, **options})


def prose(name: Any, **options: Any) -> Any:
    limit = [MaxLengthValidator(MAX_TEXT)]
    return models.TextField(name, **{"blank": True, "validators": limit, **options})


def optional_text(label: Any, help_text: str = "") -> "models.TextField[str, str]":
    return models.TextField(label, max_length=5000, blank=True, help_text=help_text)


def optional_day(label: Any, help_text: str = "") -> "models.DateField[Any, Any]":
    return models.DateField(label, null=True, blank=True, help_text=help_text)


def validate_guidance(value: Any) -> None:
    if not _is_texts(value):
        raise ValidationError("Give a text for each level.")


def validate_options(value: Any) -> None:
    if not isinstance(value, list) or not all(
        _is_texts(option) and option.keys() == {"key", "name", "name_zh"} for option in value
    ):
        raise ValidationError("Give a list in which each option has key, name and name_zh.")


def _is_texts(value: Any) -> bool:
    return isinstance(value, dict) and all(isinstance(text, str) for text in value.values())
