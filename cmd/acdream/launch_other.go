//go:build !windows

package main

func launch(args []string) int { return run(args) }
