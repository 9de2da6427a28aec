// Each branch should extend its parent's lineage, but the cats are filed under the dogs' name.

package main

import "fmt"

type taxon[T any] struct{ lineage []T }

func (t taxon[T]) branch(name T) taxon[T] {
	return taxon[T]{append(t.lineage, name)} // want: StaleAppend
}

func main() {
	hunters := taxon[string]{}.branch("animal").branch("mammal").branch("carnivore")
	cats := hunters.branch("felid")
	dogs := hunters.branch("canid") // want: StaleAppend
	fmt.Println(cats.lineage, dogs.lineage)
}
