from publishing.admin import change_sets, policy  # noqa: F401  (they register themselves)
from publishing.admin.feedback import announce, refusals_as_messages
from publishing.admin.inlines import StackedChild, TabularChild
from publishing.admin.records import RecordAdmin

__all__ = ["RecordAdmin", "StackedChild", "TabularChild", "announce", "refusals_as_messages"]
