// The compiler reads this ahead of an answer that the runner is to call. It includes nothing, so
// that the answer sees no name which it did not ask for.
#pragma once

// The globals of one file are set up in order, so the guards are on before any of the answer's.
extern "C" int bfs_start_guards();
static const int bfs_guards_started = bfs_start_guards();

// The block counter cannot see into the C library, so the answer's calls to it go to counted.cpp.
// An alias in the assembler also catches the calls that the compiler makes up, and it works with
// every linker. MSVC is given macros instead: see judge/toolchain.cpp.
#if defined(BFS_COUNT_COPYING) && defined(__GNUC__)
#define BFS_QUOTE(text) #text
#define BFS_SYMBOL(prefix, name) BFS_QUOTE(prefix) #name
#define BFS_ALIAS(name, counted)                                                                   \
    __asm__(".set " BFS_SYMBOL(__USER_LABEL_PREFIX__, name) ", " BFS_SYMBOL(__USER_LABEL_PREFIX__, \
                                                                            counted))
BFS_ALIAS(memcpy, bfs_memcpy);
BFS_ALIAS(memmove, bfs_memmove);
BFS_ALIAS(memset, bfs_memset);
BFS_ALIAS(memcmp, bfs_memcmp);
BFS_ALIAS(bcmp, bfs_memcmp);
BFS_ALIAS(memchr, bfs_memchr);
BFS_ALIAS(wmemchr, bfs_wmemchr);
BFS_ALIAS(__asan_memcpy, bfs_memmove);
BFS_ALIAS(__asan_memmove, bfs_memmove);
BFS_ALIAS(__asan_memset, bfs_memset);
#endif
