"""Prints the starter for shapes with its four functions written: finish_shapes.py LANGUAGE
C, C++, Java and JavaScript share one answer, with the words in capitals changed."""
import re, subprocess, sys
from pathlib import Path

language = sys.argv[1]
C = dict(DEFINE="static double", SHAPE="shape", EITHER="shape", REAL="double", LET="double", INDEX="int",
         COUNT="count", MAX="fmax", SQRT="sqrt")
JAVA = dict(C, SHAPE="Shape", EITHER="Shape", COUNT="corners.length", MAX="Math.max", SQRT="Math.sqrt")
WORDS = {"c": C, "cpp": dict(C, SHAPE="Shape", EITHER="Shape", COUNT="corners.size()"), "java": JAVA,
         "javascript": dict(JAVA, DEFINE="function", SHAPE="", REAL="", EITHER="let", LET="let", INDEX="let")}


def vector(x, y):
    return {"c": "(vector){%s, %s}", "cpp": "Vector{%s, %s}", "java": "new Vector(%s, %s)",
            "javascript": "{ x: %s, y: %s }"}[language] % (x, y)


if language in WORDS:
    va, vb = ("va[0]", "vb[0]") if language == "c" else ("va", "vb")
    masses = "a_mass, b_mass" if language in ("c", "cpp") else "aMass, bMass"
    kicks = [f"{v} + kick(a, b, {vb}.x - {va}.x, {vb}.y - {va}.y, {masses}, restitution, {i})"
             for i, v in enumerate((va + ".x", va + ".y", vb + ".x", vb + ".y"))]
    both = vector(*kicks[:2]) + ", " + vector(*kicks[2:])
    bounce = {"java": "return new Vector[] {%s};", "javascript": "return [%s];"}.get(
        language, f"{'vector' if language == 'c' else 'Vector'} v[] = {{%s}}; {va} = v[0]; {vb} = v[1];") % both
    bodies = ["return leave(a, b, 0) > 0;", f"return {vector('leave(a, b, 1)', 'leave(a, b, 2)')};",
              "return impact(a, b, move.x, move.y);", bounce]
    answer = re.sub(r"\b[A-Z]{3,}\b", lambda word: WORDS[language][word[0]],
                    Path(__file__).with_name("shapes.txt").read_text())
else:
    answer = Path(__file__).with_name(f"shapes-{language}.txt").read_text()
    bodies = ["return leave(a, b)[0] > 0", "return way(a, b)", "return impact(a, b, move)",
              "return kicked(a, b, va, vb, a_mass, b_mass, restitution)"]
    if language == "lua":
        bodies[:3] = "return select(2, leave(a, b)) > 0", "return (leave(a, b))", "return impact(a, b, move.x, move.y)"

starter = subprocess.check_output(["hurtle", "starter", "--assignment", "shapes", language], text=True)
start = re.search(r"^ *(def overlap|(//|/\*|--) Whether the shapes)", starter, re.M).start()
functions = re.sub(r"return .*|(?<=\{\n)(?=\})|\(void\).*restitution;", lambda _: bodies.pop(0), starter[start:], count=4)
print(starter[:start] + answer + functions)
