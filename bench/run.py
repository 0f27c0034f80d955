"""Prints fauna's speed, each figure beside a peer or a baseline from the same run.

Usage: run.py BUILD_FOLDER [PART...]
"""

import json
import math
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

Figures = dict[str, float]
BUILD = Path(sys.argv[1])
CORES = sorted(os.sched_getaffinity(0))
ROUNDS = 21  # in which jobs take turns, so that a busy spell on the host slows each alike


def run(threads: int, *command: object, first_core: int = 0) -> bytes:
    """Pins the process to that many cores, which is also how OpenVDB's threads are held to it."""
    return subprocess.run([str(word) for word in command], check=True, stdout=subprocess.PIPE,
                          preexec_fn=lambda: os.sched_setaffinity(0, CORES[first_core:][:threads])).stdout


def measure(threads: int, *command: object, first_core: int = 0) -> Figures:
    figures: Figures = json.loads(run(threads, *command, first_core=first_core))
    return figures


def cost(threads: int, folder: Path, *words: object) -> Figures:
    """Of one run of the command."""
    peak = folder / "peak.txt"
    start = time.perf_counter()
    run(threads, "/usr/bin/time", "-o", peak, "-f", "%M", BUILD / "fauna", "-C", folder, *words)
    return {"ms": 1000 * (time.perf_counter() - start), "peak_mb": int(peak.read_text()) / 1000}


def species_names() -> list[str]:
    return [species["name"] for species in json.loads(run(1, BUILD / "fauna", "species", "--json"))]


def timed(threads: int, runs: int, subject: str, fineness: object, first_core: int = 0) -> Figures:
    return measure(threads, BUILD / "bench/timer", threads, runs, subject, fineness, first_core=first_core)


def rate(figures: Figures) -> float:
    return 1000 * figures["vertices"] / figures["ms"]


def middle(rounds: list[Figures]) -> Figures:
    return {key: statistics.median(figures[key] for figures in rounds) for key in rounds[0]}


def mesher_against_openvdb() -> None:
    print("32 spheres in 128^3 cells: fauna from solids to a mesh with normals, OpenVDB from a ready grid")
    for threads in sorted({1, len(CORES)}):
        rounds = [(timed(threads, 41, "spheres", 128),
                   measure(threads, sys.executable, Path(__file__).with_name("openvdb_peer.py"), 41))
                  for _ in range(ROUNDS)]
        ours, peer = (middle(list(job)) for job in zip(*rounds))
        if abs(ours["triangles"] / peer["triangles"] - 1) > 0.01:
            sys.exit(f"the two meshed different scenes: {ours} and {peer}")
        print(f"  {threads} thread(s): fauna {ours['ms']:.2f} ms, OpenVDB {peer['ms']:.2f} ms, "
              f"{peer['ms'] / ours['ms']:.2f} times as fast; {ours['triangles']:,.0f} triangles")


def hero_on_one_core() -> Figures:
    """At the mean rate of the cores, since a virtual machine's are seldom equally fast."""
    each = [timed(1, 3, "wolf", "hero", core) for core in range(len(CORES))]
    return each[0] | {"ms": statistics.harmonic_mean([figures["ms"] for figures in each])}


def wolf() -> None:
    print("A hero wolf, sculpted, meshed, painted and occluded")
    rounds = [(hero_on_one_core(), timed(len(CORES), 5, "wolf", "hero"), timed(len(CORES), 30, "walk", "low"))
              for _ in range(ROUNDS)]
    one, every, walk = (middle(list(job)) for job in zip(*rounds))
    gain = statistics.median(alone["ms"] / together["ms"] for alone, together, _ in rounds)
    print(f"  1 thread: {one['vertices']:,.0f} vertices in {one['ms']:.0f} ms, {rate(one):,.0f} a second, "
          f"{one['peak_mb']:.0f} MB at the peak")
    print(f"  {len(CORES)} threads: {every['ms']:.0f} ms, {rate(every):,.0f} a second, "
          f"{gain:.2f} times as fast")
    print(f"  At the low tier, meshed and painted anew for each pose of its walk: {walk['ms']:.1f} ms, "
          f"{1000 / walk['ms']:.0f} frames a second, {rate(walk) / rate(every):.2f} of the hero's rate")


def every_species() -> None:
    print("Each species at the hero tier, on one thread")
    names = species_names()
    rounds = [{name: timed(1, 1, name, "hero") for name in names} for _ in range(5)]
    species = {name: middle([each[name] for each in rounds]) for name in names}
    for name, own in species.items():
        print(f"  {name:8} {own['vertices']:9,.0f} vertices {rate(own):10,.0f} a second, "
              f"{rate(own) / rate(species['wolf']):.2f} of the wolf's rate")


def steering() -> None:
    print("One step of an animal steered over hills, against playing a ready clip on its skeleton")
    for name in species_names():
        own = measure(1, BUILD / "bench/steering", name)
        print(f"  {name:8} {own['steered']:5.1f} microseconds, "
              f"{own['steered'] / own['played']:.1f} times the baseline")


def command_seconds(runs: int, *arguments: object) -> float:
    """The whole process on two cores, writing its file included."""
    def once() -> float:
        start = time.perf_counter()
        run(2, BUILD / "fauna", *arguments)
        return time.perf_counter() - start
    return statistics.median(once() for _ in range(runs))


def making(folder: Path) -> None:
    glb, herd = folder / "one.glb", 8
    baseline = command_seconds(5, "mesh", "wolf", "--quality", "hero", "-o", glb)
    print(f"A default `fauna make` on two cores, against `fauna mesh wolf --quality hero` ({baseline:.2f} s)")
    seconds = {}
    for name in species_names():
        own = seconds[name] = command_seconds(3, "make", name, "-o", glb)
        print(f"  {name:8} {own:5.2f} s, {own / baseline:4.1f} times the baseline; "
              f"{glb.stat().st_size / 1e6:.1f} MB")
    each = command_seconds(1, "make", "wolf", "--seeds", f"1-{herd}", "-o", folder / "herd") / herd
    print(f"  A herd of {herd} wolves: {each:.2f} s each, {each / seconds['wolf']:.2f} of one made alone")


def dissecting(folder: Path) -> None:
    baseline = command_seconds(5, "mesh", "wolf", "--quality", "hero", "-o", folder / "one.glb")
    print(f"`fauna anatomy` on two cores, against `fauna mesh wolf --quality hero` ({baseline:.2f} s)")
    for name in species_names():
        figures = command_seconds(5, "anatomy", name, "--json")
        layers = command_seconds(5, "anatomy", name, "-o", folder / "one.glb")
        print(f"  {name:8} {figures:5.3f} s, {figures / baseline:4.2f} of the baseline; "
              f"with its GLB {layers:5.3f} s, {layers / baseline:4.2f}")


def packing(folder: Path) -> None:
    clips = ["Idle", "Walk", "WalkLeft", "Trot", "Run", "Jump", "Attack", "Eat", "Sit", "Death"]
    making_it = ["make", "wolf", "--quality", "hero", "--triangles", 60000, "--clips", ",".join(clips)]
    baseline = command_seconds(1, "-C", folder, *making_it, "-o", "big.glb")
    for step in (["init", "big", "--model", "big.glb"], ["capture", "big", "big.glb", "--no-showcase"],
                 ["score", "big", "--draft"]):
        run(2, BUILD / "fauna", "-C", folder, *step)
    own = command_seconds(5, "-C", folder, "pack", "big")
    print(f"`fauna pack` of 60,000 triangles and {len(clips)} takes on two cores: {own:.2f} s, "
          f"{own / baseline:.2f} of the time to make that creature")


def joint_error(take: Path, truth: Path) -> float:
    """The mean, in % of the creature's length."""
    own, true = json.loads(take.read_text()), json.loads(truth.read_text())
    places = [own["joint_names"].index(name) for name in true["joint_names"]]
    misses = [math.dist(fitted[place], joint) for fitted, joints in zip(own["joints"], true["joints"])
              for place, joint in zip(places, joints)]
    return 100 * statistics.mean(misses) / float(true["length"])


def capturing(folder: Path) -> None:
    print("`fauna capture` of a flawed five-second film on two cores, against ffmpeg decoding it on one")
    for name, clip in (("horse", "Walk"), ("wolf", "Trot")):
        for step in (["init", name, "--species", name, "--age", "adult"],
                     ["capture", name, f"fauna:{name}", "true", "--clip", clip, "--no-showcase"]):
            run(2, BUILD / "fauna", "-C", folder, *step)
        subprocess.run([BUILD.resolve() / "tests/shoot", name, "true", "film", "blur=0.5", "drift=0.015",
                        "shadow=0.2", "shape=2.5"], cwd=folder, check=True)
        start = time.perf_counter()
        run(1, "ffmpeg", "-v", "error", "-i", folder / "film.mp4", "-pix_fmt", "rgb24", "-f", "null", "-")
        baseline = time.perf_counter() - start
        spent = cost(2, folder, "capture", name, "film.mp4", "--no-showcase")
        own = spent["ms"] / 1000
        error = joint_error(folder / f"runs/{name}/clips/film/motion.json", folder / "film.truth.json")
        print(f"  {name} {clip}: {own:.1f} s, {own / baseline:.0f} times the baseline; "
              f"{spent['peak_mb']:.0f} MB; joints miss by {error:.2f}% of its length")


def tracking(folder: Path) -> None:
    print("The tracker from a frame to its records, against OpenCV labelling the same Body, on one thread")
    bodies = folder / "bodies"
    for kind in ("mask", "depth"):
        for scene in ("crossing", "crowd", "speckle", "full"):
            own = measure(1, BUILD / "bench/tracking", kind, scene, bodies)
            peer = measure(1, sys.executable, Path(__file__).with_name("opencv_peer.py"), bodies,
                           own["width"], own["height"])
            print(f"  {kind:5} {own['width']} x {own['height']} {scene:8} {own['tracks']:5.1f} tracks: "
                  f"fauna {own['ms']:.3f} ms, OpenCV {peer['ms']:.2f} ms, "
                  f"{peer['ms'] / own['ms']:.1f} times as fast")


def staging(folder: Path) -> None:
    print("A frame of each Setup at 640 x 360 on llvmpipe and two cores, against the Body alone")
    plain = folder / "plain.glsl"
    plain.write_text("void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p / iResolution.xy); }")

    def frame_ms(setup: object, scene: str) -> float:
        return measure(2, "env", "LIBGL_ALWAYS_SOFTWARE=1", BUILD / "fauna", "stage", setup, "--headless",
                       "--source", f"mock:{scene}", "--frames", 600, "--json")["ms_per_frame"]

    baseline = frame_ms(plain, "mixed")
    for name in ("hunter_bird", "stalker", "blob_debug"):
        few, crowd = frame_ms(name, "mixed"), frame_ms(name, "crowd")
        print(f"  {name:12} {few:5.1f} ms, {few / baseline:4.1f} times the baseline; "
              f"{crowd:5.1f} ms with a crowd")


def project_costs(folder: Path, times: int) -> dict[str, Figures]:
    """Of each command on a job of that many times the usual size."""
    name, takes, triangles, frames = f"grown{times}", 30 * times, 20000 * times, 1000 * times
    run(2, BUILD / "fauna", "-C", folder, "make", "wolf", "--quality", "hero", "--triangles", triangles,
        "--texture", 128, "--clips", "Walk", "-o", "model.glb")
    costs = {"init, triangles": cost(1, folder, "init", f"{name}_model", "--model", "model.glb")}
    run(2, BUILD / "fauna", "-C", folder, "init", name, "--species", "rat")
    run(2, BUILD / "fauna", "-C", folder, "capture", name, "fauna:rat", "take0", "--clip", "Walk",
        "--no-showcase")
    clips = folder / f"runs/{name}/clips"
    for take in range(1, takes):
        shutil.copytree(clips / "take0", clips / f"take{take}")
    costs["score, takes"] = cost(1, folder, "score", name)
    (folder / "boxes.txt").write_text("".join(f"{frame},-1,{60 * i + frame % 20},100,40,120,1\n"
                                              for frame in range(1, frames + 1) for i in range(8)))
    costs["track, frames"] = cost(1, folder, "track", "boxes:640x480@25:boxes.txt", "--mot", "out.txt")
    return costs


def growth(folder: Path) -> None:
    print("A job ten times the size, on one thread")
    pairs = {"a wolf, low to hero": (timed(1, 7, "wolf", "low"), timed(1, 5, "wolf", "hero")),
             "spheres, 405 to 1280 cells": (timed(1, 5, "spheres", 405), timed(1, 3, "spheres", 1280))}
    usual, tenfold = project_costs(folder, 1), project_costs(folder, 10)
    pairs |= {label: (usual[label], tenfold[label]) for label in usual}
    for label, (small, large) in pairs.items():
        ratios = {key: large[key] / small[key] for key in small}
        print(f"  {label}: {ratios.get('vertices', 10):.1f} times the size takes "
              f"{ratios['ms']:.1f} times the time and {ratios['peak_mb']:.1f} times the memory")


def main(chosen: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        parts: dict[str, Callable[[], None]] = {
            "mesher": mesher_against_openvdb, "wolf": wolf, "species": every_species, "steering": steering,
            "making": lambda: making(folder), "anatomy": lambda: dissecting(folder),
            "packing": lambda: packing(folder), "capturing": lambda: capturing(folder),
            "tracking": lambda: tracking(folder), "stage": lambda: staging(folder),
            "growth": lambda: growth(folder)}
        for name in chosen:
            if name not in parts:
                sys.exit(f"there is no part '{name}'. Choose from: {', '.join(parts)}")
        for name in chosen or parts:
            parts[name]()


if __name__ == "__main__":
    main(sys.argv[2:])
