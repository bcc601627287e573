#include "os/slots.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int slots_open(const char *path, problem *fault)
{
    struct stat about;
    const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW, 0666);
    if (file >= 0 && fstat(file, &about) == 0 && S_ISREG(about.st_mode))
        return file;
    problem_set(fault, NOWHERE, "cannot open: %s", file < 0 ? strerror(errno) : "not a plain file");
    if (file >= 0)
        close(file);
    return -1;
}

static struct flock lock_on(int32_t slot)
{
    return (struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = slot, .l_len = 1};
}

bool slots_take(int file, int32_t slot)
{
    struct flock lock = lock_on(slot);
    return fcntl(file, F_SETLK, &lock) == 0;
}

void slots_release(int file, int32_t slot)
{
    struct flock lock = lock_on(slot);
    lock.l_type = F_UNLCK;
    fcntl(file, F_SETLK, &lock);
}

int32_t slots_claim(int file, int32_t count)
{
    for (int32_t slot = 0; slot < count; slot++)
        if (slots_take(file, slot))
            return slot;
    return -1;
}

pid_t slots_holder(int file, int32_t slot)
{
    struct flock lock = lock_on(slot);
    return fcntl(file, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK ? lock.l_pid : 0;
}
