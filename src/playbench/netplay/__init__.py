"""A page's side of a real-time match. It is added to the worker when the page first joins one."""
