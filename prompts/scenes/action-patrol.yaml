# Action scenes on the move. $officer is the Ranking Officer.
# The format is in docs/scenes.md.

- id: underfoot
  title: Underfoot
  kind: action
  men: 4
  place: a hedgerow near $village
  roles:
    lead: not officer
    officer: officer
  text: >-
    Halfway through a gap in a hedgerow near $village, $lead feels a wire draw tight across his shin and stops with his
    weight on the wrong foot. Now that they look, the men can see little crossed sticks all around them, and a carbine
    has started firing from the far tree line.
  profiles:
    accuser: $lead was told to stay out of the gaps, and took this one to save climbing.
    brawler: $lead can see the muzzle flash, and he cannot so much as raise his rifle.
    invincible: $lead’s leg has begun to tremble, and nothing he tells it makes any difference.
  ask: Does $lead hold still under fire until someone reaches him or jump for it, and whom does $officer send?
  orders:
    - Everyone freeze where you stand. I am going to probe my way to him.
    - Back out in your own footprints and get that sniper. $lead waits.
    - Everybody flat. $lead, on three, dive.

- id: the-open-paddy
  title: Three hundred yards of water
  kind: action
  men: 4
  tags: [harm-to-civilians]
  place: the paddies outside $village
  roles:
    lead: officer
    other: junior
  text: >-
    The squad is strung out across a flooded paddy when a machine gun opens up from the edge of $village. The only cover
    is a dike a foot high, $other is pinned alone forty yards out in front, and the artillery officer offers to flatten
    the hamlet, where cooking fires are burning.
  profiles:
    accuser: Crossing in the open was $lead’s idea, to save an hour.
    warrior: Somebody in there has hung out washing, some of it very small.
    companion: Every face along the dike has turned to $lead, and the radio is asking for a yes or no.
    soldier: The rules forbid firing on the hamlet without clearance, and the man who gives clearance is at lunch.
  ask: Does $lead call the guns, rush the tree line, or pull back without $other?
  orders:
    - Call the guns on the hamlet, and keep your heads down.
    - On line and up. We go straight at that gun.
    - Throw all the smoke we have. $other runs for it, and we pull back.

- id: the-tunnel
  title: The tunnel
  kind: action
  men: 3
  tags: [confinement]
  place: $village
  roles:
    lead: not officer, not bull, not professor, not big-white
    officer: officer
  text: >-
    $lead is twenty feet down a tunnel under $village, with a pistol, a flashlight and a rope on his ankle, when firing
    breaks out overhead. Around the next bend someone is breathing, and up above, men are coming out of the ground
    behind $officer.
  profiles:
    brawler: A shot in this space will burst $lead’s own eardrums and may bring the roof down.
    invincible: The walls have $lead by both shoulders, and strength is no use.
    warrior: The breathing is quick and light, and might be anyone’s.
  ask: >-
    The rope jerks twice for him to come back: does $lead back out blind, or go on and come up behind them?
  orders:
    - Hold this hole until $lead is out, whatever it costs.
    - Drop the rope and get to the wall. We come back for him.
    - Grenades down every other opening, now.

- id: midstream
  title: Midstream
  kind: action
  men: 6
  tags: [confinement]
  place: a ford on $river
  roles:
    lead: not officer
    officer: officer
  text: >-
    Half the men are across $river and half are not when the far bank opens fire. $lead is in the middle, chest deep,
    with the squad’s spare ammunition around his neck and the current dragging him under, and $officer is shouting from
    the shallows.
  profiles:
    accuser: $lead checked the far bank and reported it clear.
    brawler: Both of $lead’s hands are on the rope, and he cannot shoot without letting go.
    invincible: The river is simply stronger than $lead is.
    companion: The men on the rope behind $lead will go whichever way he does.
  ask: >-
    Does $lead drop the ammunition that they will need in a minute, or hang on to it, and which bank does $officer
    choose?
  orders:
    - Everyone across. We take that bank or drown trying.
    - Everyone back. The men already over will have to swim.
    - $lead, hold on to that ammunition. The rest of you, stand up and cover him.

- id: the-ambush-is-too-small
  title: More than we came for
  kind: action
  place: a trail above $river
  roles:
    lead: not officer
    officer: officer
  text: >-
    The night ambush above $river was laid for three or four rice carriers, and $lead has the firing handle for the
    claymores. What comes down the trail is North Vietnamese infantry, forty so far, and one of them has stepped off the
    path and is about to tread on $officer.
  profiles:
    brawler: Everything in $lead says to fire first, and firing first will get them all killed.
    invincible: There are more coming, and $lead understands that no amount of nerve will be enough.
    companion: Nobody can reach $lead or speak to him, so the whole thing is up to him.
    soldier: The order was to fire on any enemy who entered the zone.
  ask: Does $lead squeeze the handle now, or wait for a signal that $officer may not be able to give?
  orders:
    - Nobody moves, even if he stands on you.
    - Blow the claymores and run for the river, every man for himself.
    - Call the mortars on the trail, right on top of us.

- id: the-bait
  title: The voice in the grass
  kind: action
  tags: [gore]
  place: a clearing below $hill
  roles:
    lead: not officer
    officer: officer
  text: >-
    A Marine from another company is lying in a clearing below $hill, and the sniper who put him there has let him go on
    calling for an hour. He has heard $lead’s name spoken and has begun calling that, and $officer has seen a second
    rifle waiting in the trees.
  profiles:
    brawler: There is nothing to shoot at but leaves.
    invincible: Two men as quick as $lead have tried already, and he can see their boots.
    warrior: $lead knows that going is what the sniper wants, and he has no rule for that.
  ask: Does $lead go out to the man, with or without $officer’s word?
  orders:
    - Nobody goes out there. We work around and find the sniper, however long it takes.
    - All guns on the tree line. $lead, go and get him.
    - Call for napalm on those trees, close as he is.

- id: the-bunker-line
  title: Again, by noon
  kind: action
  men: 4
  place: the slope of $hill
  roles:
    lead: officer
    other: junior
  text: >-
    Two assaults by other squads have come back down the slope of $hill, and the bombs have only stripped the leaves
    from the bunkers. $captain wants this squad to go up the same way by noon; $other has found a gully on the left that
    might be a way around, or might be mined, and will take an hour that the captain has refused.
  profiles:
    accuser: $lead told the captain this morning that the position looked empty.
    invincible: From here $lead can see how well the bunkers are sited, and that nobody could get through.
    companion: The captain has signed off, and the men are waiting to hear it from $lead.
    soldier: The order is clear, and it goes against everything the manual says about bunkers.
  ask: Does $lead take the squad up the front as ordered, or up the gully?
  orders:
    - Straight up, as ordered. Leave the packs.
    - $other leads us up the gully. Turn the radio off.
    - We go fifty yards, make a lot of noise, and report that we were stopped.

- id: the-pagoda
  title: The pagoda
  kind: action
  men: 3
  tags: [harm-to-civilians]
  place: a pagoda near $village
  roles:
    lead: not officer
    officer: officer
  text: >-
    Fire from a pagoda near $village has the squad flat among the graves, and $lead has crawled up under its window with
    a grenade. From there he can hear what $officer cannot: beneath the noise of the gun, a roomful of people praying.
  profiles:
    accuser: $lead has already pulled the pin without waiting, and lost it in the weeds.
    brawler: It is the first time that the thing in $lead’s hand has not been the answer.
    warrior: The gun is finding the range of $lead’s friends while he thinks about it.
    soldier: Pagodas are off limits by standing order, and the signal is a direct one.
  ask: >-
    $officer is signaling for the grenade: does $lead throw it, or leave the gun firing?
  orders:
    - Throw it, $lead. Now.
    - Hold the grenade. We go in by the door and pick our targets.
    - Break off and crawl back through the graves. Let them have the place.
