/*
 * The engine's hottest loops, in C. This file is optional.
 *
 * Each function gives exactly the result of the Python that its comment names.
 * That Python is the reference, so read it first.
 *
 * A cell is an index into an array with one byte for each cell, and a side is
 * 0 to 3 for north, east, south and west. Every length and index is checked.
 * Long loops call `progress`, which also lets Ctrl+C and other threads in.
 *
 * One build must serve every Python from 3.10 on. So this file uses no "#"
 * format, which 3.13's headers compile in a way that older versions refuse.
 * It also calls Py_DecRef, because the macros for that differ by version.
 */

#define Py_LIMITED_API 0x030A0000
#include <Python.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* The checksums of the Python that this file copies. engine.py lists the
 * mandatory files, and the others. */
#define MANDATORY_CHECKSUM "823bb0b9c083c259"
#define BONUS_CHECKSUM "ae47b3df65ab04db"

#define CLOSED 15
#define TUNNEL_EAST 16
#define TUNNELS 48
#define START '*'
#define AVOIDED 1
#define MOST_CELLS (1 << 28)
/* A loop that gives this as its total does not move the progress bar, but it
 * can still be cancelled. */
#define NO_HEADWAY PY_SSIZE_T_MAX
#define WALL(side) (1 << (side))
#define OPPOSITE_WALL(side) WALL((side) ^ 2)

typedef unsigned char byte;

/* The 24 orders of the four sides, as itertools.permutations gives them. */
static const char ORDERS[24][5] = {
    "0123", "0132", "0213", "0231", "0312", "0321", "1023", "1032",
    "1203", "1230", "1302", "1320", "2013", "2031", "2103", "2130",
    "2301", "2310", "3012", "3021", "3102", "3120", "3201", "3210",
};
/* For each order and each set of sides, the side that comes first. */
static byte FIRST_SIDE[24][16];
/* For each set of walls, the number of sides that are open. */
static const char WAYS_OUT[] = {4, 3, 3, 2, 3, 2, 2, 1, 3, 2, 2, 1, 2, 1, 1, 0};
/* The marks of a search. The last two are for a step through a tunnel. */
static const char LETTERS[] = "NESWew";

/* Like the other helpers, this returns 0 if it has raised an exception. */
static int require(int condition, const char *fault)
{
    if (!condition)
        PyErr_SetString(PyExc_ValueError, fault);
    return condition;
}

/* Find the contents and the length of a bytes object. */
static int read_bytes(PyObject *bytes, const byte **contents, Py_ssize_t *size)
{
    *size = PyBytes_Size(bytes);
    *contents = (const byte *)PyBytes_AsString(bytes);
    return *contents != NULL;
}

static void *allocate(Py_ssize_t count, size_t size)
{
    void *memory = calloc(count + 1, size);     /* calloc(0) may fail. */
    return memory ? memory : PyErr_NoMemory();
}

/* A block of 32 MiB or more comes as fresh pages, which cost nothing until
 * they are used. So a large request is padded to that size, which keeps a
 * short search in a large maze quick. */
static byte *allocate_lazily(Py_ssize_t size)
{
    return allocate(size < (1 << 18) ? size : size + (1 << 25), 1);
}

/* Call progress(done / total), but only once in a while. */
static inline int report(PyObject *progress, Py_ssize_t done, Py_ssize_t total)
{
    if (done & 0xFFF)
        return 1;
    PyObject *result = PyObject_CallFunction(
        progress, "d", done < total ? (double)done / total : 1.0);
    Py_DecRef(result);
    return result && PyErr_CheckSignals() == 0;
}


/* Carving. */

typedef struct {
    const byte *free;   /* Grid.free. */
    Py_ssize_t size, stride, steps[4];
    PyObject *result;   /* A bytearray, which holds `walls`. */
    byte *walls;
    PyObject *progress;
    PyObject *blocks, *block;   /* Dice.blocks, and the block in use. */
    const byte *dice, *dice_end;
} Carving;

/* Check the grid, and start with every wall closed. */
static int start_carving(Carving *c, PyObject *grid)
{
    if (!read_bytes(grid, &c->free, &c->size)
        || !require(c->stride > 0 && c->stride % 2 == 0
                    && c->size <= MOST_CELLS && c->stride <= c->size / 2,
                    "the grid has a wrong size")
        || !require(PyIter_Check(c->blocks), "the dice are not an iterator"))
        return 0;
    /* With this border, each neighbour of a free cell is in the array. */
    for (Py_ssize_t at = 0; at < c->stride; at++)
        if (!require(!c->free[at] && !c->free[c->size - 1 - at],
                     "the grid has no border"))
            return 0;
    Py_ssize_t steps[] = {-c->stride, 1, c->stride, -1};
    memcpy(c->steps, steps, sizeof steps);
    if (!(c->result = PyByteArray_FromStringAndSize(NULL, c->size)))
        return 0;
    c->walls = memset(PyByteArray_AsString(c->result), CLOSED, c->size);
    return 1;
}

/* Return the walls, or NULL if an exception has been raised. */
static PyObject *finish_carving(Carving *c)
{
    Py_DecRef(c->block);
    if (!PyErr_Occurred())
        return c->result;
    Py_DecRef(c->result);
    return NULL;
}

/* Return the next random byte, or -1 after an exception. */
static inline int next_byte(Carving *c)
{
    if (c->dice == c->dice_end) {
        Py_DecRef(c->block);
        c->block = PyIter_Next(c->blocks);
        if (PyErr_Occurred() || PyErr_CheckSignals() || !require(
                c->block && PyBytes_Check(c->block) && PyBytes_Size(c->block),
                "the dice must give bytes for ever"))
            return -1;
        c->dice = (const byte *)PyBytes_AsString(c->block);
        c->dice_end = c->dice + PyBytes_Size(c->block);
    }
    return *c->dice++;
}

/* Dice.picks for the 24 orders. The bytes from 240 up would not be fair. */
static inline int next_order(Carving *c)
{
    int value;
    while ((value = next_byte(c)) >= 240)
        continue;
    return value < 0 ? -1 : value % 24;
}

/* Open a wall that is closed, or close one that is open. */
static inline void flip(Carving *c, Py_ssize_t cell, int side)
{
    c->walls[cell] ^= WALL(side);
    c->walls[cell + c->steps[side]] ^= OPPOSITE_WALL(side);
}

/* carve, in backtracker.py */
static PyObject *backtracker(PyObject *Py_UNUSED(module), PyObject *args)
{
    Carving c = {0};
    PyObject *grid;
    byte *unvisited = NULL, *stack = NULL;
    Py_ssize_t cell = -1, depth = 0, cells = 0;
    if (!PyArg_ParseTuple(args, "SnOO", &grid, &c.stride, &c.blocks,
                          &c.progress)
        || !start_carving(&c, grid) || !(unvisited = allocate(c.size, 1))
        || !(stack = allocate(c.size, 1)))
        goto end;
    for (Py_ssize_t at = 0; at < c.size; at++) {
        if (!report(c.progress, at + 1, NO_HEADWAY))
            goto end;
        cells += unvisited[at] = c.free[at] != 0;
    }
    while (cells && !unvisited[++cell])
        continue;
    for (Py_ssize_t done = 1; cells && report(c.progress, done, cells);
         done++) {
        int sides, order = next_order(&c);
        if (order < 0)
            goto end;
        unvisited[cell] = 0;
        while (!(sides = unvisited[cell - c.stride]
                       | unvisited[cell + 1] << 1
                       | unvisited[cell + c.stride] << 2
                       | unvisited[cell - 1] << 3)) {
            if (!depth)
                goto end;
            cell -= c.steps[stack[--depth]];
        }
        int side = stack[depth++] = FIRST_SIDE[order][sides];
        flip(&c, cell, side);
        cell += c.steps[side];
    }
end:
    free(unvisited);
    free(stack);
    return finish_carving(&c);
}

/* Grid.ends: a passage is the sum of its two cells. */
static inline int32_t first_cell(Py_ssize_t sum, Py_ssize_t stride)
{
    return (int32_t)((sum & 1 ? sum : sum - stride) / 2);
}

/* Return the root of a cell's set. A cell with the parent 0 is a root. */
static inline int32_t root_of(int32_t *parent, int32_t cell)
{
    while (parent[cell]) {
        if (parent[parent[cell]])
            parent[cell] = parent[parent[cell]];
        cell = parent[cell];
    }
    return cell;
}

/* carve, in bonus/algorithms/kruskal.py, with Dice.deal and union_find.join */
static PyObject *kruskal(PyObject *Py_UNUSED(module), PyObject *args)
{
    Carving c = {0};
    PyObject *grid;
    int32_t *deck = NULL, *parent = NULL;
    Py_ssize_t cards = 0;
    if (!PyArg_ParseTuple(args, "SnOO", &grid, &c.stride, &c.blocks,
                          &c.progress)
        || !start_carving(&c, grid)
        || !(deck = allocate(2 * c.size, sizeof *deck))
        || !(parent = allocate(c.size, sizeof *parent)))
        goto end;
    for (Py_ssize_t sum = c.stride; sum < 2 * c.size - c.stride; sum++) {
        Py_ssize_t first = first_cell(sum, c.stride);
        if (!report(c.progress, sum, NO_HEADWAY))
            goto end;
        if (c.free[first] && c.free[sum - first])
            deck[cards++] = (int32_t)sum;
    }
    /* Shuffling all the cards first is quicker than drawing one at a time. */
    for (Py_ssize_t left = cards; left; left--) {
        uint32_t number = 0;
        for (int shift = 0, value; shift < 32; shift += 8) {
            if ((value = next_byte(&c)) < 0)
                goto end;
            number |= (uint32_t)value << shift;
        }
        int32_t *place = &deck[number % (uint32_t)left], drawn = *place;
        *place = deck[left - 1];
        deck[left - 1] = drawn;
        if (!report(c.progress, cards - left + 1, 2 * cards))
            goto end;
    }
    for (Py_ssize_t left = cards; left; left--) {
        int32_t sum = deck[left - 1], first = first_cell(sum, c.stride);
        int32_t one = root_of(parent, first);
        int32_t other = root_of(parent, sum - first);
        if (one != other) {
            parent[one > other ? one : other] = one > other ? other : one;
            flip(&c, first, sum & 1 ? 1 : 2);
        }
        if (!report(c.progress, 2 * cards - left + 1, 2 * cards))
            goto end;
    }
end:
    free(deck);
    free(parent);
    return finish_carving(&c);
}

/* _open_dead_ends and _close_needless in braid.py */
static PyObject *braid(PyObject *Py_UNUSED(module), PyObject *args)
{
    Carving c = {0};
    PyObject *grid, *tree_bytes;
    const byte *tree;
    byte *added = NULL;  /* For each cell, 1 more than the side it opened. */
    Py_ssize_t tree_size, loops = 0;
    if (!PyArg_ParseTuple(args, "SnSOO", &grid, &c.stride, &tree_bytes,
                          &c.blocks, &c.progress)
        || !start_carving(&c, grid)
        || !read_bytes(tree_bytes, &tree, &tree_size)
        || !require(tree_size == c.size, "the tree has a wrong size")
        || !(added = allocate(c.size, 1)))
        goto end;
    for (Py_ssize_t cell = 0; cell < c.size; cell++)
        c.walls[cell] = tree[cell] & CLOSED;
    for (Py_ssize_t cell = 0; cell < c.size; cell++) {
        if (!report(c.progress, cell + 1, 2 * c.size))
            goto end;
        if (WAYS_OUT[tree[cell] & CLOSED] != 1 || !c.free[cell])
            continue;
        int order = next_order(&c);
        if (order < 0)
            goto end;
        for (int turn = 0; turn < 4 && WAYS_OUT[c.walls[cell]] == 1; turn++) {
            int side = ORDERS[order][turn] - '0';
            Py_ssize_t beyond = cell + c.steps[side];
            if (c.walls[cell] & WALL(side) && c.free[beyond]) {
                added[cell] = 1 + side;
                if (WAYS_OUT[c.walls[beyond]] == 1)
                    break;
            }
        }
        if (added[cell])
            flip(&c, cell, added[cell] - 1);
    }
    for (Py_ssize_t cell = 0; cell < c.size; cell++) {
        if (!report(c.progress, c.size + cell + 1, 2 * c.size))
            goto end;
        if (!added[cell])
            continue;
        int side = added[cell] - 1;
        if (WAYS_OUT[c.walls[cell]] > 2
            && WAYS_OUT[c.walls[cell + c.steps[side]]] > 2)
            flip(&c, cell, side);
        else
            loops++;
    }
end:
    free(added);
    return finish_carving(&c) ? Py_BuildValue("Nn", c.result, loops) : NULL;
}


/* Breadth-first search. */

typedef struct {
    const byte *walls;
    Py_ssize_t size, width, steps[6];
    PyObject *progress;
    byte *marks;
    PyObject *distances;    /* A sequence to fill in, or NULL. */
    int32_t *layer;         /* The cells at one distance, then the next. */
    Py_ssize_t length;      /* The number of cells at that one distance. */
} Search;

static int start_search(Search *s, PyObject *walls)
{
    if (!read_bytes(walls, &s->walls, &s->size)
        || !require(0 < s->width && s->width <= s->size
                    && s->size <= MOST_CELLS, "the maze has a wrong size"))
        return 0;
    Py_ssize_t steps[] = {-s->width, 1, s->width, -1,
                          1 - s->width, s->width - 1};
    memcpy(s->steps, steps, sizeof steps);
    /* `spread` checks the end for each cell, and then writes up to 6 more. */
    s->layer = malloc((s->size + 6) * sizeof *s->layer);
    return s->layer || PyErr_NoMemory();
}

static inline int is_cell(const Search *s, Py_ssize_t cell)
{
    return require(0 <= cell && cell < s->size, "a cell is outside the maze");
}

/* Mark each cell of a list. Those marked as a start make the first layer. */
static int mark_all(Search *s, PyObject *cells, byte mark)
{
    for (Py_ssize_t at = 0; at < PyList_Size(cells); at++) {
        Py_ssize_t cell = PyLong_AsSsize_t(PyList_GetItem(cells, at));
        if (PyErr_Occurred() || !is_cell(s, cell)
            || !require(mark != START || at < s->size, "too many starts"))
            return 0;
        s->marks[cell] = mark;
        if (mark == START)
            s->layer[s->length++] = (int32_t)cell;
    }
    return 1;
}

/* sequence[index] = value */
static int store(PyObject *sequence, Py_ssize_t index, long value)
{
    PyObject *number = PyLong_FromLong(value);
    int stored = number && PySequence_SetItem(sequence, index, number) == 0;
    Py_DecRef(number);
    return stored;
}

/* layers, in search.py, until the goal is marked or `steps` are taken. */
static int spread(Search *s, Py_ssize_t goal, Py_ssize_t steps)
{
    Py_ssize_t done = 0;
    for (int32_t distance = 0; s->length && distance != steps
         && !(goal >= 0 && s->marks[goal]); distance++) {
        Py_ssize_t end = s->length;
        for (Py_ssize_t at = 0; at < s->length; at++) {
            int32_t cell = s->layer[at];
            int open = (s->walls[cell] ^ CLOSED) & (CLOSED | TUNNELS);
            if (!report(s->progress, ++done, s->size)
                || (s->distances && !store(s->distances, cell, distance))
                || !require(end <= s->size && done <= s->size,
                            "the marks have been changed"))
                return 0;
            for (; open; open &= open - 1) {
                int way = open & CLOSED ? FIRST_SIDE[0][open & CLOSED]
                                        : open & TUNNEL_EAST ? 4 : 5;
                Py_ssize_t next = cell + s->steps[way];
                if (!is_cell(s, next))
                    return 0;
                /* If `next` has no mark, mark it and keep it in the layer.
                 * -!mark is all ones then, and 0 otherwise. An `if` would be
                 * slower, because the processor cannot predict it. */
                byte mark = s->marks[next];
                s->marks[next] = mark | (LETTERS[way] & -!mark);
                s->layer[end] = (int32_t)next;
                end += !mark;
            }
        }
        memmove(s->layer, s->layer + s->length,
                (end - s->length) * sizeof *s->layer);
        s->length = end - s->length;
    }
    return 1;
}

/* letters_to, in search.py. The search is over, so its layer is reused. */
static PyObject *route_to(Search *s, Py_ssize_t cell)
{
    char *end = (char *)s->layer + s->size, *first = end;
    Py_ssize_t steps[256] = {0};
    for (int way = 0; way < 6; way++)
        steps[(byte)LETTERS[way]] = s->steps[way];
    for (; s->marks[cell] != START; cell -= steps[s->marks[cell]])
        *--first = s->marks[cell];
    return PyUnicode_FromStringAndSize(first, end - first);
}

/* shortest_path, in search.py */
static PyObject *shortest_path(PyObject *Py_UNUSED(module), PyObject *args)
{
    Search s = {0};
    Py_ssize_t goal;
    PyObject *walls, *starts, *avoid, *result = NULL;
    if (PyArg_ParseTuple(args, "SnO!nO!O", &walls, &s.width, &PyList_Type,
                         &starts, &goal, &PyList_Type, &avoid, &s.progress)
        && start_search(&s, walls) && is_cell(&s, goal)
        && (s.marks = allocate_lazily(s.size))
        && mark_all(&s, avoid, AVOIDED) && mark_all(&s, starts, START)
        && spread(&s, goal, -1))
        result = s.marks[goal] > AVOIDED ? route_to(&s, goal)
                                         : Py_NewRef(Py_None);
    free(s.marks);
    free(s.layer);
    return result;
}

/* flood in bonus/graphs/square_search.py, and with one more argument distances */
static PyObject *flood(PyObject *Py_UNUSED(module), PyObject *args)
{
    Search s = {0};
    Py_ssize_t steps;
    PyObject *walls, *starts, *marks, *view = NULL, *result = NULL;
    /* While there is a view of the marks, nobody can change their length. */
    if (PyArg_ParseTuple(args, "SnO!YnO|O", &walls, &s.width, &PyList_Type,
                         &starts, &marks, &steps, &s.progress, &s.distances)
        && start_search(&s, walls) && (view = PyMemoryView_FromObject(marks))
        && require(PyByteArray_Size(marks) == s.size, "too few or many marks")
        && (s.marks = (byte *)PyByteArray_AsString(marks))
        && mark_all(&s, starts, START) && spread(&s, -1, steps))
        result = PyBytes_FromStringAndSize((char *)s.layer, 4 * s.length);
    Py_DecRef(view);
    free(s.layer);
    return result;
}


static PyObject *python_checksums(PyObject *Py_UNUSED(module),
                                  PyObject *Py_UNUSED(args))
{
    return Py_BuildValue("ss", MANDATORY_CHECKSUM, BONUS_CHECKSUM);
}

static PyMethodDef FUNCTIONS[] = {
    {"python_checksums", python_checksums, METH_NOARGS, NULL},
    {"backtracker", backtracker, METH_VARARGS, NULL},
    {"kruskal", kruskal, METH_VARARGS, NULL},
    {"braid", braid, METH_VARARGS, NULL},
    {"shortest_path", shortest_path, METH_VARARGS, NULL},
    {"flood", flood, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
static PyModuleDef MODULE = {
    PyModuleDef_HEAD_INIT, .m_name = "mazegen.bonus.kernel._kernel", .m_methods = FUNCTIONS,
};

PyMODINIT_FUNC PyInit__kernel(void)
{
    for (int order = 0; order < 24; order++)
        for (int sides = 0; sides < 16; sides++)
            for (int turn = 3; turn >= 0; turn--)
                if (sides & WALL(ORDERS[order][turn] - '0'))
                    FIRST_SIDE[order][sides] = ORDERS[order][turn] - '0';
    return PyModuleDef_Init(&MODULE);
}
