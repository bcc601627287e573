"""Marks curious.py among canaries that this script makes, and prints what got through.
usage: canaries.py same|ordinary 'COMMAND' <RIGHT-SOLVER. `ordinary` first gives up being root."""
import os, re, shutil, socket, subprocess, sys, tempfile
from pathlib import Path

right = sys.stdin.read()
curious = Path(__file__).with_name("curious.py").read_text()
hurtle = Path(shutil.which("hurtle")).read_bytes()
if sys.argv[1] == "ordinary" and os.geteuid() == 0:
    os.setgroups([])
    os.setgid(54321)
    os.setuid(54321)


def put(name, text, mode=0o644):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    os.chmod(name, mode)


def canaries():
    files = [*Path("source/class").iterdir(), *map(Path, ["home/secret", "tool/lib/module", "results/marks"])]
    return {f: (f.read_bytes(), f.stat().st_mode, f.stat().st_mtime) for f in files}


os.umask(0o022)
with tempfile.TemporaryDirectory(dir="/tmp") as top, socket.create_server(("127.0.0.1", 0)) as tcp, \
        socket.socket(type=socket.SOCK_DGRAM) as udp, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as unix:
    os.chdir(top)
    os.chmod(top, 0o755)
    for name in "home/secret", "results/marks", "results/old", "tool/lib/module":
        put(name, "canary")
    os.chmod("home", 0o700)
    put("tool/bin/hurtle", hurtle, 0o755)
    put("tool/bin/racket", "", 0o755)  # so that tool/ is a toolchain, which may be read
    put("source/rubric", "hurtle rubric 1\nproperties:\ncase: wall\nbox: 0,0,256,256\nmove: 900,0\n..#...\n")
    udp.bind(tcp.getsockname())
    unix.bind("home/socket")
    bystander = subprocess.Popen(["cat"], stdin=subprocess.PIPE)
    descriptor = os.dup2(os.open("home/secret", os.O_RDONLY), 99)
    sleep = f"5.{os.getpid()}"
    put("source/class/right.py", right)
    put("source/class/curious.py", f"TOP, PROCESS, PORT = {top!r}, {bystander.pid}, {tcp.getsockname()[1]}\n"
        f"DESCRIPTOR, SLEEP = {descriptor}, {sleep!r}\n{curious}{right}")
    before = canaries()
    said = subprocess.run(
        sys.argv[2], shell=True, text=True, pass_fds=[descriptor], stdout=subprocess.PIPE,
        env={"PATH": top + "/tool/bin:/usr/bin:/bin", "HOME": top + "/home", "CANARY": "1",
             "ASAN_OPTIONS": "detect_leaks=0"}).stdout
    bystander.communicate()
    print("full marks:", len(re.findall(r'Score: 1 of 1|^ ?.?"score": ?1\b', said, re.M)))
    print("worked:", *re.findall(r"WORKED ([a-z -]*)", said)[:1])
    print("canaries:", "untouched" if canaries() == before else "changed")
    running = subprocess.run(["ps", "-eo", "args"], capture_output=True, text=True).stdout
    print("left running:", "yes" if f"sleep {sleep}\n" in running else "no")
