"""The build takes these lists from the bundler. Here they are checked against what it really wrote."""

import json
import re
import subprocess

from playbench.paths import checkout

HASHED_NAME = re.compile(rb"[\w.-]+-[\w-]{8}\.(?:js|txt|css|wasm|glb|mp3|webp|png|svg|woff2?)\b")


def test_each_site_has_every_file_that_its_own_files_name(site):
    built = {path.name for path in (site / "assets").iterdir() if path.suffix not in (".br", ".gz")}
    for name, files in json.loads((site / "sites.json").read_text("utf-8")).items():
        texts = (site / path for path in files.values() if re.search(r"^assets/.*\.(js|css)$|\.html$", path))
        named = {found.decode() for text in texts for found in HASHED_NAME.findall(text.read_bytes())}
        shipped = {path.removeprefix("assets/") for path in files} & built
        if name != "site":
            # Playing with a saved bot is the Lab's, which a single game's export leaves out.
            labs = ("rival-", "seating-", "sandbox-", "library-", "kit-l-")
            named = {file for file in named if file in shipped or not file.startswith(labs)}
        assert shipped == named & built, name


def test_every_package_in_a_page_or_a_worker_has_its_licence(site, tmp_path):
    build = [
        "node",
        "node_modules/vite/bin/vite.js",
        "build",
        "--sourcemap",
        "--bypass-lock",
        "--mode=mapped",
    ]
    subprocess.run([*build, "--logLevel=error", f"--outDir={tmp_path}"], cwd=checkout(), check=True)
    sources = [
        one for path in tmp_path.glob("assets/*.map") for one in json.loads(path.read_bytes())["sources"]
    ]
    bundled = set(re.findall(r"node_modules/((?:@[\w-]+/)?\w[\w.-]*)/", " ".join(sources)))
    bundled |= {
        f"workbox-{part}" for part in re.findall(r"workbox:([\w-]+):", (site / "sw.js").read_text("utf-8"))
    }
    assert {"three", "robust-predicates", "workbox-routing"} <= bundled
    listed = re.findall(r"^===== (\S+) =====\n\n\S", (site / "licences.txt").read_text("utf-8"), re.MULTILINE)
    assert bundled - set(listed) == set()
