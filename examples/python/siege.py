"""A siege on a map of its own, run on wasmtime and drawn as a picture.

    python siege.py DIST PICTURE.svg    (DIST is the folder that holds core.wasm and abi.json)
"""

import json
import sys
from pathlib import Path

from wasmtime import Instance, Module, Store

WIDTH, HEIGHT, TICKS = 160, 96, 750

dist, picture = Path(sys.argv[1]), Path(sys.argv[2])
abi = json.loads((dist / "abi.json").read_text())
METER, HP, NONE = (abi["constants"][name] for name in ("METER", "HIT_POINT", "NONE"))
Column, Counter, Effect, Role = (abi["enums"][name] for name in ("Column", "Counter", "Effect", "Role"))

store = Store()
exports = Instance(store, Module.from_file(store.engine, str(dist / "core.wasm")), []).exports(store)
memory = exports["memory"]


def call(name: str, *arguments: int) -> int:
    result: int = exports[name](store, *arguments)
    if result < 0:
        raise RuntimeError(f"{name}{arguments} was refused with status {result}")
    return result


def read(column: str, count: int) -> list[int]:
    address = call("column", Column[column])
    return list(memoryview(memory.read(store, address, address + 4 * count)).cast("i"))


def blow(cooldown: int, reach: int, radius: int, damage: int) -> int:
    ability = call("defineAbility", cooldown, reach * METER, radius * METER, 0, 1, 1 << 20, 0, cooldown)
    call("addEffect", ability, Effect["Damage"], damage * HP)
    return ability


ROCKS = [(45, 28, 11), (58, 70, 13), (80, 44, 6)]
cells = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
terrain = bytes(all((x - a) ** 2 + (y - b) ** 2 > r * r for a, b, r in ROCKS) for x, y in cells)
call("create", WIDTH, HEIGHT, 0, 0, WIDTH, HEIGHT, 6000, 200, 1)
memory.write(store, terrain, call("column", Column["Terrain"]))
call("applyTerrain")
call("reset", 7)

movement = call("defineMovement", METER // 4, 0, 0)
goblin = call("defineGoblin", 30 * HP, METER // 4, movement, blow(20, 1, 0, 5), 100, NONE, 0, 0, 0, 60, 0)

call("addStructure", Role["Objective"], 122, 46, 5, 5, 5000 * HP, 5000 * HP, NONE)
ring = [(x, y) for x, y in cells if max(abs(x - 124), abs(y - 48)) == 16]
walls = {cell: call("addStructure", Role["Wall"], *cell, 1, 1, 80 * HP, 80 * HP, NONE) for cell in ring}
bombard = blow(40, 24, 2, 20)
for y in (36, 48, 60):
    call("addStructure", Role["Tower"], 112, y, 1, 1, 300 * HP, 300 * HP, bombard)
hero = call("addHero", 130 * METER, 48 * METER, 200 * HP, 200 * HP, METER // 4, 0, blow(10, 3, 0, 15), NONE)
call("orderHero", hero, 116 * METER, 48 * METER)

call("addEntrance", 0, 0, 12, HEIGHT)
call("enqueue", goblin, 6000)
call("setCadence", 24, 1)
for _ in range(TICKS):
    call("tick")

hit_points = read("DefenderHp", max(walls.values()) + 1)
alive = call("counter", Counter["Active"])
layers = [
    ("#60626c", 1, [cell for cell, ground in zip(cells, terrain) if not ground]),
    ("#dec896", 1, [cell for cell, wall in walls.items() if hit_points[wall] > 0]),
    ("#5ae6ff", 5, [(122, 46)]),
    ("#f0602c", 0.4, [(x / METER - 0.2, y / METER - 0.2) for x, y in zip(read("BodyX", alive), read("BodyY", alive))]),
]
with picture.open("w") as svg:
    svg.write(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" style="background:#263828">')
    for color, side, corners in layers:
        squares = "".join(f"M{x:.2f} {y:.2f}h{side}v{side}h-{side}z" for x, y in corners)
        svg.write(f'<path fill="{color}" d="{squares}"/>')
    svg.write("</svg>")

low, high = (exports[name](store) & 0xFFFFFFFF for name in ("hashLow", "hashHigh"))
print(f"{alive} alive, {call('counter', Counter['Killed'])} killed, hash {high:08x}{low:08x}")
