module loader

go 1.23
