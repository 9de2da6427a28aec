package dev.goslice.checker.symbolic;

/** What a register, field or element holds on one path. */
public sealed interface Value permits Linear, Obj, Slice, Reference {}
