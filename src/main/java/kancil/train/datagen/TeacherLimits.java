package kancil.train.datagen;

/** How long a teacher searches each position: to a depth, a number of nodes, or the first of both. Zero is no limit. */
public record TeacherLimits(int depth, int nodes) {}
