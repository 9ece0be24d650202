/* rival FILE: the judge layout as a strong contestant would answer it. Large reads, a loop over
 * digits, the closed form, and no check of any kind. */
#include "bench/formula.h"

#include <fcntl.h>
#include <unistd.h>

enum { CHUNK = 1 << 16, LONGEST_ANSWER = 4 };

struct input {
    int file;
    const char *at, *end;
    char *chunk;
};

static inline int32_t take_number(struct input *input) {
    for (int32_t number = -1;; input->at++) {
        if (input->at == input->end) {
            const ssize_t size = read(input->file, input->chunk, CHUNK);
            if (size <= 0) return number;
            input->at = input->chunk;
            input->end = input->chunk + size;
        }
        const int32_t digit = *input->at - '0';
        if (digit >= 0)
            number = max32(number, 0) * 10 + digit;
        else if (number >= 0)
            return number;
    }
}

int main(int argc, char **argv) {
    static char chunk[CHUNK], answers[CHUNK + LONGEST_ANSWER];
    struct input input = {argc > 1 ? open(argv[1], O_RDONLY) : -1, .chunk = chunk};
    char *out = answers;
    for (int32_t left = take_number(&input); left-- > 0;) {
        knight_query query;
        query.board.width = query.board.height = take_number(&input);
        query.from.x = take_number(&input);
        query.from.y = take_number(&input);
        query.to.x = take_number(&input);
        query.to.y = take_number(&input);
        const int32_t moves = formula(&query);
        *out = (char)('0' + moves / 100);
        out += moves >= 100;
        *out = (char)('0' + moves / 10 % 10);
        out += moves >= 10;
        *out++ = (char)('0' + moves % 10);
        *out++ = '\n';
        if (out - answers < CHUNK && left > 0) continue;
        if (write(STDOUT_FILENO, answers, (size_t)(out - answers)) != out - answers) return 1;
        out = answers;
    }
    return input.file < 0;
}
