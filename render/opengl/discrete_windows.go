package opengl

// A laptop with two GPUs gives the weak one to a program that does not export these.

/*
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
*/
import "C"
