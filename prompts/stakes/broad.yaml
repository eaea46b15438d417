# The broad aims, in the order of their buttons. Each has a file in aims/ and another in examples/.
find-out: Find out
save-life: Save a life
make-him: Make him do it, or stop
hide: Hide it, or lie
prove: Prove myself
win-over: Win someone over
protect: Protect or spare someone
get-out: Get out of it
get-my-way: Get my way
thing: Get or keep a thing
hurt: Hurt someone
mourn: Mourn or make amends
get-through: Get through, or win the fight
