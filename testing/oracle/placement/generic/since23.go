package main

import "slices"

func init() { instances = append(instances, slices.Concat[[]int], slices.Repeat[[]int]) }
