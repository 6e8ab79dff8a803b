from portal.choosing import brief, cards, compare, coverage, lineage, terms

__all__ = ["brief", "cards", "compare", "coverage", "lineage", "terms"]
