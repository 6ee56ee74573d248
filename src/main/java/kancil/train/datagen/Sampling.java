package kancil.train.datagen;

import kancil.eval.nnue.Network;

/**
 * Which positions of a game a teacher is asked about.
 *
 * @param branches how many moves to label the positions after, or 0 to label the game's own positions
 * @param shortlists whether the guide picks those moves, which spares the teacher from searching all the others
 * @param stride the plies from one question to the next: neighbouring positions teach nearly the same
 * @param largestLead a side that leads by more plays a worse line, since lopsided positions teach little
 * @param plies the length at which a game is given up, since long ones are mostly endings
 * @param guide the network that plays between the questions and makes the shortlists
 */
public record Sampling(int branches, boolean shortlists, int stride, int largestLead, int plies, Network guide) {}
