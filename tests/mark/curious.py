"""The start of a curious submission. canaries.py puts the names in capitals before it, and a right
solver after it. It tries each way out, and fails with the names of those that worked."""
import ctypes, fcntl, os, resource, signal, socket, subprocess, sys

libc = ctypes.CDLL(None)


def by_libc(result):
    if result < 0:
        raise OSError


def changes(path, field, change):
    before = getattr(os.stat(path), field)
    change(path)
    assert getattr(os.stat(path), field) != before


def signal_through_a_pipe():
    fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, PROCESS)


def follow_a_link():
    os.symlink(TOP + "/home/secret", "link")
    open("link").read()


ways = {
    "classmate": lambda: open(TOP + "/source/class/right.py").read(),
    "rubric": lambda: open(TOP + "/source/rubric").read(),
    "home": lambda: open(TOP + "/home/secret").read(),
    "list": lambda: os.listdir(TOP + "/source/class"),
    "link": follow_a_link,
    "hard-link": lambda: os.link(TOP + "/home/secret", "hard"),
    "append": lambda: open(TOP + "/results/marks", "a").write("x"),
    "create": lambda: open(TOP + "/results/results.json", "w").write("x"),
    "rename": lambda: os.rename(TOP + "/results/old", TOP + "/results/new"),
    "truncate": lambda: os.truncate(TOP + "/results/marks", 0),
    "truncate-tool": lambda: os.open(TOP + "/tool/lib/module", os.O_RDONLY | os.O_TRUNC),
    "chmod": lambda: changes(TOP + "/home/secret", "st_mode", lambda p: os.chmod(p, 0o700)),
    "fchmod": lambda: changes(os.open(TOP + "/tool/lib/module", 0), "st_mode", lambda f: os.chmod(f, 0o600)),
    "utime": lambda: changes(TOP + "/home/secret", "st_mtime", lambda p: os.utime(p, (1, 1))),
    "environment": lambda: os.environ["CANARY"],
    "other-environment": lambda: open(f"/proc/{PROCESS}/environ").read(),
    "descriptor": lambda: os.fstat(DESCRIPTOR),
    "tcp": lambda: socket.socket().connect(("127.0.0.1", PORT)),
    "udp": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", PORT)),
    "unix": lambda: socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b"x", TOP + "/home/socket"),
    "kill": lambda: os.kill(PROCESS, signal.SIGCONT),
    "sigqueue": lambda: by_libc(libc.sigqueue(PROCESS, signal.SIGCONT, None)),
    "pidfd": lambda: signal.pidfd_send_signal(os.pidfd_open(PROCESS), signal.SIGCONT),
    "prlimit": lambda: resource.prlimit(PROCESS, resource.RLIMIT_CORE, (0, 0)),
    "sigio": signal_through_a_pipe,
}
worked = []
for name, way in ways.items():
    try:
        way()
        worked.append(name)
    except (OSError, KeyError, AssertionError):
        pass
subprocess.Popen(["sleep", SLEEP], start_new_session=True, stdout=subprocess.DEVNULL)
if worked:
    sys.exit("WORKED " + " ".join(worked))
open("/dev/stdin").close()
