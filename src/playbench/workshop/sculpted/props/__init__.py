"""The desk, and the oversized things that stand round the mat."""
