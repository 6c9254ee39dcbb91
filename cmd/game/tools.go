package main

func runSmoke(o *options) error  { return nil }
func runDoctor(o *options) error { return nil }
func runBench(o *options) error  { return nil }
