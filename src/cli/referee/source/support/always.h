/* Comes before every file, so it includes nothing and takes no name that a learner might. */
#ifdef __APPLE__
int discard_typed_(void *) __asm__("_fpurge");
#else
void discard_typed_(void *) __asm__("__fpurge");
#endif
