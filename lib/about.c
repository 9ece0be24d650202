/* The library's version, and a phrase for each status. */
#include "knight.h"

const char *knight_version(void) { return KNIGHT_VERSION; }

const char *knight_strerror(knight_status status) {
    switch (status) {
    case KNIGHT_OK: return "no error";
    case KNIGHT_BAD_ARGUMENT: return "a pointer is null, or a number of moves is negative";
    case KNIGHT_BAD_PIECE:
        return "the piece is not valid: a leaper's legs are 0 to 64 and not both 0, and some "
               "calls take only a single leaper or a king";
    case KNIGHT_BAD_BOARD:
        return "a side must be 1 to 4096 (up to 1000000000 for the king, and for the knight if "
               "both sides are at least 5)";
    case KNIGHT_BAD_SQUARE: return "a square is off the board";
    case KNIGHT_BAD_HOLE: return "the start or the goal is a hole, or a hole lies off the board";
    case KNIGHT_NOT_COVERED: return "the board is not in the table";
    case KNIGHT_NO_ROOM: return "the array is too short for the result";
    case KNIGHT_NO_MEMORY: return "out of memory";
    case KNIGHT_IO_ERROR: return "the file cannot be read";
    case KNIGHT_EMPTY_FILE: return "the file is empty";
    case KNIGHT_NOT_A_TABLE: return "the file is not a table";
    case KNIGHT_NEWER_FORMAT: return "the table has a newer format version than this release reads";
    case KNIGHT_CUT_SHORT: return "the table is cut short";
    case KNIGHT_DAMAGED: return "the map or the table is damaged";
    case KNIGHT_TOO_LARGE: return "the table would pass the limit of 1 GiB";
    case KNIGHT_TOO_FAR: return "a distance passes the limit of 32766 moves";
    case KNIGHT_CANCELLED: return "the caller cancelled the work";
    case KNIGHT_TOO_MANY_SQUARES: return "a maze's table is limited to 4194304 open squares";
    case KNIGHT_BAD_LEAP: return "a leap must be at most 64 squares each way, and not 0,0";
    case KNIGHT_TOO_MANY_LEAPS: return "a piece is limited to 32 moves";
    case KNIGHT_BAD_CORNERS:
        return "only the king's eight steps can have a rule for corners, so grid8 and grid8-loose "
               "cannot be parts of another piece";
    case KNIGHT_ONE_WAY: return "the piece has a move that cannot be taken back";
    case KNIGHT_NOT_SYMMETRIC:
        return "only a piece with the eight symmetries of a square has tables of plain boards";
    }
    return "unknown status";
}
