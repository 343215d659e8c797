#!/usr/bin/env python3
"""Times the Euclidean transform against OpenCV's precise one, on the same images, and checks that they agree.

Usage: benches/peers/opencv.py target/release/euclidean [SIDE]      Needs numpy and opencv-python-headless.

The two take turns, on one thread, and each writes into an output that exists beforehand. Each figure is a median.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np

ROUNDS = 7
RUNS_PER_ROUND = 3


def time_opencv(image, distances):
    """The seconds of each run, after one to warm up."""
    seconds = []
    for _ in range(RUNS_PER_ROUND + 1):
        start = time.perf_counter()
        cv2.distanceTransform(image, cv2.DIST_L2, cv2.DIST_MASK_PRECISE, distances, cv2.CV_32F)
        seconds.append(time.perf_counter() - start)
    return seconds[1:]


def compare(program, side, one_in, scratch):
    # OpenCV measures the distance to the nearest zero.
    image = (np.random.default_rng(1).integers(one_in, size=(side, side)) != 0).astype(np.uint8)
    image_file, squares_file = scratch / "image", scratch / "squares"
    image.tofile(image_file)
    distances = np.ones((side, side), np.float32)

    ours, theirs = [], []
    command = [program, str(side), image_file, squares_file, str(RUNS_PER_ROUND)]
    for _ in range(ROUNDS):
        ours += map(float, subprocess.check_output(command).split())
        theirs += time_opencv(image, distances)

    squares = np.fromfile(squares_file, "<u4").reshape(side, side)
    if not np.array_equal(np.rint(distances.astype(np.float64) ** 2), squares):
        sys.exit(f"1 in {one_in}: the results differ")
    ours, theirs = (np.median(seconds) * 1e9 / image.size for seconds in (ours, theirs))
    print(f"1 in {one_in:<5} barquets {ours:5.2f}  OpenCV {theirs:5.2f} ns a cell  {theirs / ours:4.1f} times as fast")


def main():
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    side = int(sys.argv[2]) if len(sys.argv) == 3 else 2048
    cv2.setNumThreads(1)
    print(f"OpenCV {cv2.__version__}, {side}x{side}")
    with tempfile.TemporaryDirectory() as scratch:
        for one_in in (1000, 20):
            compare(sys.argv[1], side, one_in, Path(scratch))
    print("The results agree.")


if __name__ == "__main__":
    main()
