/* Runs PROGRAM once for each line of input, far sooner than a new process could start.
   A line has a folder and then argv, parted by tabs. The run reads the folder's file `in`, and
   writes `out` and `err` where this was started. The answer to a line is the run's status. */
#define main program_main
#include PROGRAM
#undef main
#include <sys/wait.h>
#include <unistd.h>

int main(void) {
    for (char line[4096]; fgets(line, sizeof line, stdin); fflush(stdout)) {
        int status, argc = 0;
        if (!fork()) {
            char *argv[9];
            alarm(20);
            if (!freopen("out", "w", stdout) || !freopen("err", "w", stderr)) abort();
            if (chdir(strtok(line, "\t\n")) || !freopen("in", "r", stdin)) abort();
            while ((argv[argc] = strtok(NULL, "\t\n"))) argc++;
            exit(program_main(argc, argv));
        }
        wait(&status);
        printf("%d\n", WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status));
    }
}
