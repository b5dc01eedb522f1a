/**
 * Names the rules as the code plays them, content aside. Commands recorded under one version give the same game
 * only under that version. It is the digest of a set of reference games, and a test fails until it is.
 */
export const RULES_VERSION = "40d4c08a0ec2bd98";
