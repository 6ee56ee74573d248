/** Plays and labels games to make training data. */
@NullMarked
package kancil.train.datagen;

import org.jspecify.annotations.NullMarked;
