"""What runs in the Lab's sandbox, beside a stranger's bot. The page trusts nothing that it says."""
