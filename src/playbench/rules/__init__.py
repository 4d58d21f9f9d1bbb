"""Every rule of every game. These files run unchanged in CPython and in the browser, bit for bit."""
