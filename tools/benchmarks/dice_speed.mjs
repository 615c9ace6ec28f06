// Times the master of Liar's Dice in Pyodide, from cold caches. dice.py runs this with the project's root.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", process.argv[2]);
// Processor time, so that other work on the machine does not count.
pyodide.globals.set("clock_ms", () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
});
console.log(
  pyodide.runPython(`
import json, random, sys

sys.dont_write_bytecode = True
sys.path.insert(0, "/project/py")
from base.env import Env
from bots.liars_dice import Level, Master, choose, coach, decisions, odds, reading
from engine.liars_dice import bids, match

times = {"load": [], "move": [], "plain": [], "review": [], "reloaded": []}

def timed(name, function, *arguments):
    start = clock_ms()
    result = function(*arguments)
    times[name].append(clock_ms() - start)
    return result

with open("/project/assets/bots/liars_dice.bin", "rb") as file:
    master = timed("load", Master, file.read())
env = Env(now=0, rng=random.Random(0))
for number in range(10):
    game = match.start(6 - number % 5, number % 2 == 0, env)
    while not game.played.decided:
        seat, action = 0, bids.NextRound()
        if game.cups:
            seat = game.played.turn
            view = match.view(game, seat)
            action = timed("move", choose, Level.MASTER, view, env.rng, master)
            timed("plain", choose, Level.HARD, view, env.rng)
        game = match.apply(game, seat, action, env)
    timed("review", coach.review, game.played.rounds, 0, master)
    # The match's last move again, as after a reload, when every showdown has to be read anew.
    for module in (decisions, odds, reading):
        for function in vars(module).values():
            getattr(function, "cache_clear", lambda: None)()
    timed("reloaded", choose, Level.MASTER, view, env.rng, master)

def quantile(name, share):
    return round(sorted(times[name])[int(share * (len(times[name]) - 1))], 1)

json.dumps({
    "load": quantile("load", 1),
    "move_median": quantile("move", 0.5),
    "move_99th": quantile("move", 0.99),
    "move_max": quantile("move", 1),
    "move_after_reload_max": quantile("reloaded", 1),
    "move_to_hard_level": round(sum(times["move"]) / sum(times["plain"]), 1),
    "review_median": quantile("review", 0.5),
})
`),
);
