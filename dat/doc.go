// Package dat reads and writes the data files of Asheron's Call, in their end-of-retail format.
//
// A [Set] is the game's files together, with a getter for each type of [Record]. A [File] is one
// of them, for raw access by id. Both are memory-mapped, read-only, lock-free and safe for
// concurrent use. Each call returns a fresh record that shares no memory with the file.
// A [Writer] makes a new file.
//
// Damaged input gives an error, never a panic, a hang or an allocation out of proportion to it.
// An error about one record is a [*RecordError]; for an absent one it wraps [ErrNotFound].
//
// Records hold their values as stored: a flag says whether an optional field is present, a
// boolean is a number, a reference of 0 means none, and nothing checks that references resolve.
package dat
