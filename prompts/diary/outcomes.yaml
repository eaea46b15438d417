# How each action card's fight may have come out, offered as the answer to "what happened?".
#
# A card has a pair of lines for each of its orders, in their order, and a last pair for any other order or one that
# was defied. The slots are the card's. No line says whether a man of the squad was hurt, since the fallout decides that.

sappers:
  - won: >-
      The squad regrouped at the mortar pit and shot the sappers down as they crossed the open. By luck, they had gone
      for the guns and not the stretchers.
    lost: >-
      The sappers reached the aid bunker while the squad was still falling back. Everyone in the mortar pit heard the
      charge go off.
  - won: The squad made a knot around $lead’s foxhole, and held it until the last stretcher was out.
    lost: >-
      The men were caught between their holes and $lead’s, and the sappers went through the gap. The last two
      stretchers never came out.
  - won: $lead’s one rifle kept the sappers down just long enough, and the rest ran the stretchers out behind him.
    lost: >-
      One rifle was not enough. The sappers came around both sides of $lead and caught the others with their hands
      full.
  - won: The sappers were stopped a few yards short of the aid bunker, and the last stretcher got clear.
    lost: The sappers got to the aid bunker before it was empty.
the-hot-zone:
  - won: >-
      $other went into the smoke and dragged the radio out with its harness smoldering. It worked, and it brought the
      gunships.
    lost: >-
      The grass burned faster than $other could run. The radio melted where it lay, and the squad had waited under the
      mortars for nothing.
  - won: The squad got into the trees ahead of the fire and walked home, three days, with nobody knowing where it was.
    lost: >-
      The enemy was waiting in the trees, having left them only that one way to go. There was no radio to tell anyone.
  - won: >-
      The mortar crew had not expected to be charged, and ran. The radio was found afterward, scorched and still
      talking.
    lost: The hill was steeper than it looked, and the mortar simply shortened its range. The radio burned behind them.
  - won: The squad got out of the burning clearing, and somebody came out with the radio.
    lost: The radio burned, and the squad was driven out of the clearing with no way to call for help.
the-convoy:
  - won: >-
      The truck ran the length of the ambush and out the far end. Behind it the wreck caught fire, and the screaming
      stopped.
    lost: >-
      The truck got forty yards and lost its tires. The squad had to fight from under it, within earshot of the driver
      as the wreck burned.
  - won: The grenades emptied the cane, and there was time afterward to pry the driver out.
    lost: >-
      The cane was full of men who had hoped for just that. While the squad floundered in it, the wreck burned with
      the driver inside.
  - won: It took $lead nearer three minutes than one, but the driver came loose just before the diesel caught.
    lost: >-
      The stopped truck drew every rifle in the cane. $lead still had the driver by the wrists when the diesel caught,
      and had to let go.
  - won: The ambush was beaten off, and the driver was pulled out before the diesel caught.
    lost: The diesel caught before anyone could free the driver, and the convoy was shot to pieces around him.
the-bridge:
  - won: >-
      The crowd threw itself flat, which left the men with the satchels standing. The bridge was saved, and the
      villagers spent the night on the wrong side of the gate.
    lost: >-
      The crowd, shot at from both ends, packed against the gate, and the satchel charges went off in the middle of
      it.
  - won: >-
      The villagers poured through, the baby among the first, and $other picked out the men with the satchels before
      they reached the gate.
    lost: >-
      There were too many faces. One of the satchels came through with the crowd, and the near end of the bridge went
      into the river.
  - won: >-
      The squad shouldered through the crowd, and the men with the satchels turned and ran. The villagers crossed
      behind it.
    lost: The squad was stuck in the crowd at midspan, unable to fire, when the charges went off.
  - won: The men with the satchels were stopped short of the gate, and the woman got her baby across.
    lost: The charges went off and dropped the bridge. Nobody saw what became of the woman and her baby.
the-listening-post:
  - won: >-
      The mortars caught the enemy in the open and broke the attack. The rounds fell all around $sentry.
    lost: The enemy was already past when the mortars came down, and they fell on nothing but the ground around $sentry.
  - won: The squad let them crawl clear of $sentry and right into the wire, and then stopped them there.
    lost: By the time the enemy was clear of $sentry he was also through the wire, and it was too late to stop him.
  - won: >-
      The party went down through the dark, blundered into the enemy from behind and scattered him, and reached
      $sentry.
    lost: The party walked straight into the men crawling up, and never got as far as $sentry.
  - won: The attack was broken on the slope, and at dawn they went down for $sentry.
    lost: The attack reached the wire in full strength, with $sentry cut off behind it.
the-last-helicopter:
  - won: They ran for it empty-handed, and were hauled over the ramp as it lifted. The enemy got every rifle they had.
    lost: >-
      The pilot could not wait sixty yards. The helicopter left them in the open, with their weapons lying behind
      them.
  - won: $lead waved, and the helicopter took its wounded away. The squad fought its way off the hill on foot.
    lost: The helicopter got away with its wounded, and all the fire that had been meant for it came down on the squad.
  - won: $lead stood on the ramp with one foot on the ground, and the pilot, cursing, waited until the squad was in.
    lost: >-
      The helicopter sat taking hits for as long as the pilot could bear, then tore out of $lead’s hands and left
      them.
  - won: The helicopter was still there when the squad reached it, and it staggered off the hill with all of them.
    lost: The helicopter left without them, and they had to get off the hill on foot.
rockets-at-the-dump:
  - won: >-
      The squad reached the bunker in time and drove the sappers off. When somebody thought of the steel box again,
      the hammering had stopped.
    lost: The sappers got to the bunker first. The prisoners had been left in the box for nothing.
  - won: $lead broke the padlock and the prisoners fell out, scorched and alive. The bunker held without him.
    lost: The padlock took too long. The sappers reached the bunker, and the dump blew with the box still shut.
  - won: The dump blew and took most of the sappers with it. Afterward nobody wanted to be the one to open the box.
    lost: The sappers had the run of the base while the squad lay under cover, and the box was left to the fire.
  - won: The sappers were driven off, and $lead got the padlock broken while the prisoners were still alive.
    lost: The sappers overran the bunker. $lead never got back to the box, and the prisoners died in it.
fog:
  - won: >-
      The enemy came out of the fog three times and was stopped three times. When it lifted, the squad had eleven
      rounds left, and the ridge.
    lost: The ammunition ran out before the enemy did, and what was left of the squad went down the goat path after all.
  - won: $other made enough noise for a squad, and the rest were down the path before the enemy knew it.
    lost: The enemy was not fooled by one rifle. He went around $other and caught the rest strung out on the path.
  - won: They went down the goat path holding each other’s belts, and the enemy stormed an empty ridge.
    lost: The fog lifted when they were halfway down, in single file, with the enemy on the ridge above them.
  - won: The squad got off the ridge before the fog lifted.
    lost: The enemy came out of the fog on three sides and swept the squad off the ridge.
underfoot:
  - won: >-
      The squad stood up and drew the sniper’s fire, and $lead did not move a hair until the scout held up the
      grenade.
    lost: The sniper ignored them all and shot at the scout, whose hands jumped. The grenade went off.
  - won: >-
      Everyone stood like a fence post under fire for four minutes, until the scout had the grenade safe. There were
      six more wires.
    lost: Standing still only made it easy for the sniper. Somebody flinched, and the grenade went off.
  - won: The scout rolled clear, $lead dived on three, and the grenade blew a hole in the hedge where he had been.
    lost: >-
      $lead dived and the grenade went off with the scout barely clear. Men scattering from it found the other wires.
  - won: The scout got the grenade safe, and the sniper gave up and left.
    lost: The grenade went off before the scout could finish, and the sniper went on firing into the smoke.
the-open-paddy:
  - won: >-
      The shells silenced the gun, and the squad reached $other. Nobody went into the hamlet afterward to see what
      else they had hit.
    lost: The shells flattened the houses and missed the gun, which went on firing at $other’s dike.
  - won: >-
      The squad waded two hundred yards into the gun and took it. It reached $other on the way, and not a house was
      touched.
    lost: Nobody can charge through knee-deep mud. The gun stopped the line halfway to $other.
  - won: The smoke hung just long enough for $other to flounder back. The gun and the hamlet were left as they were.
    lost: The wind took the smoke the wrong way, and left $other running in plain sight, and the rest of them too.
  - won: The gun was silenced and the squad got to $other.
    lost: The gun kept them all in the water until dark, and only then could anyone get to $other.
the-tunnel:
  - won: >-
      $lead crawled past whoever was breathing there, and came up behind the gun. The men on top heard his pistol, and
      then quiet.
    lost: >-
      The tunnel turned away from the gun. All the while $lead was crawling, the squad lay in the open being shot at.
  - won: $lead backed out without ever learning who was around the bend, and the squad took the gun from above.
    lost: The rush broke down ten yards from the gun, and the gunner left by the tunnel that $lead had given up.
  - won: >-
      The squad got back to the ditch, and $lead lay for three hours a yard from someone else’s breathing until they
      came for him.
    lost: The gun caught the squad on its way to the ditch, and $lead was left underground until dark, listening.
  - won: >-
      The gun was put out of action, and $lead came up into the daylight. He did not say who had been around the bend.
    lost: The gun was never reached, and $lead had to back all the way out with the breathing following him.
midstream:
  - won: They came out of the river firing, and took the bank before the machine gun’s belts had even arrived.
    lost: The bank was too steep to rush, and the half of the squad in the water had nowhere to go.
  - won: They left the machine gun on the far bank and swam, and the current carried them out of range.
    lost: Swimming made them slow and easy to see. The enemy got the gun, and turned it on the river.
  - won: The chain reached $lead as his feet went, and passed him to the bank with every belt. The gun did the rest.
    lost: The chain broke under fire. $lead had to drop the belts or drown, and the gun ran dry.
  - won: The belts got across, and the machine gun cleared the tree line.
    lost: The belts went to the bottom of the river, and the squad was driven back across it.
the-ambush-is-too-small:
  - won: >-
      It was done with hardly a sound, and the column had nearly gone by before its tail turned and fought. The squad
      slipped off in the dark.
    lost: >-
      The soldier had time to scream. Forty men turned toward the sound, and the claymores were facing the wrong way.
  - won: >-
      The claymores tore the middle out of the column, and the squad was at the river before the rest knew which way
      to shoot.
    lost: The claymores killed ten, and the other thirty hunted the squad all the way to the river, one man at a time.
  - won: The claymores cut the column in two, and the mortars, called in to thirty yards, finished it.
    lost: The mortars were slow. The thirty whom the claymores missed had all the time they needed.
  - won: The column broke and ran, never learning how few had ambushed it.
    lost: The column turned on the ambush and rolled over it.
the-bait:
  - won: >-
      It took two hours to find the sniper and kill him. The man in the clearing had stopped begging after the first.
    lost: They never found the sniper, though he found them. The man in the clearing died at about noon.
  - won: Under everything the squad could fire, $lead ran the thirty yards and dragged the man back alive.
    lost: The sniper was not in the tree line. $lead could not get within ten yards, and the man died watching him try.
  - won: The napalm took the tree line and the sniper, and stopped just short of the man in the clearing.
    lost: The napalm fell short, across the clearing. The sniper was still firing when it burned out.
  - won: The sniper was driven off, and the man was brought in still breathing.
    lost: Nobody reached the man in the clearing, and toward evening he stopped calling.
the-bunker-line:
  - won: >-
      They went up the bare slope and took the bunkers one by one, and the pinned platoon was able to carry its
      wounded down.
    lost: The squad got a third of the way up the slope, and then there were two units pinned on it.
  - won: >-
      The gully brought them out behind the bunkers, which fell in five minutes. The other platoon had bled for an
      hour.
    lost: The gully was covered too. By the time the squad had found that out, it was too late for the other platoon.
  - won: The bunkers turned their guns on the squad, and the other platoon crawled down, dragging its wounded.
    lost: The bunkers had guns enough for both, and the other platoon never moved.
  - won: The bunkers were taken, and what was left of the other platoon came down.
    lost: The bunkers held, and the other platoon lay on the slope until dark.
the-pagoda:
  - won: $lead put the grenade through the window. The gun stopped, and so did the praying.
    lost: The grenade went in and the praying stopped, but the gun was behind a wall, and it did not.
  - won: They went in by the door and killed the gun crew among the kneeling families, and hit none of them.
    lost: The gunner had only to turn around. He held the door, with the families flat on the floor between them.
  - won: The squad crawled back from grave to grave, under fire the whole way. The pagoda kept its gun and its people.
    lost: The graves gave out fifty yards short of the trees, and the gun had been waiting for that.
  - won: The gun was silenced, and the families came out of the pagoda with their hands up.
    lost: The gun could not be shifted, and the squad left the graveyard on its belly.
the-broken-file:
  - won: >-
      $lead held his fire, and the man went by close enough to splash him. At first light the squad stood up, a few
      yards apart, and the enemy was gone.
    lost: The squad lay still, and the enemy, who was under no such order, went along the dike finding them.
  - won: The flare showed everyone where everyone was, and the squad was quicker to shoot.
    lost: The flare came down right over the squad, and lit nothing else.
  - won: One by one they sang out and splashed toward the voice, until there were enough of them together to fight.
    lost: The enemy could hear as well as they could, and closed on the same voice.
  - won: The squad found itself again in the dark, and the enemy drew off.
    lost: The squad stayed scattered until dawn, and nobody could ever say for sure who had fired at whom.
red-tracers:
  - won: >-
      The squad lay there and took it until the other patrol noticed the silence and stopped. Its sergeant came over
      to say that he was sorry.
    lost: The other patrol took the silence for a victory, and came on, firing.
  - won: They stood up waving their helmets, and somebody across the way screamed to cease fire.
    lost: At that range a helmet was only a shape. The other patrol fired at the men who stood up.
  - won: >-
      The squad fired on other Marines until $other was out from behind the log, and only then got them on the radio.
    lost: The harder the squad fired, the surer the other patrol was that it had found the enemy.
  - won: The other patrol was made to understand at last, with the log nearly gone.
    lost: It went on until both were low on ammunition, and neither report mentioned it.
taken-at-the-stream:
  - won: The squad went through the camp at a run, and cut $captive off the rope at the edge of the trees.
    lost: >-
      Thirty rifles stopped the rush at the edge of the camp. $captive was heard of again only when another company
      found him.
  - won: >-
      They got ahead, barely, and when the two guards came down the trail with $captive, they shot them off the rope.
    lost: The enemy took a different trail, and doubled back on the squad. It was days before anyone got to $captive.
  - won: They followed the rope marks all night, and at dawn, with gunships overhead, they got $captive back.
    lost: >-
      The enemy knew that he was being followed, and left an ambush behind him. It was days before anyone got to
      $captive.
  - won: The camp was scattered, and they got $captive off the rope.
    lost: The squad was driven off, and it was days before anyone got to $captive.
ten-miles:
  - won: >-
      They ran the ten miles, changing bearers, and the pilot was still alive, and still holding $lead’s wrist, at the
      gate.
    lost: >-
      The enemy caught them in the fourth mile. The pilot died in the poncho during the fight, without having been put
      down.
  - won: $lead’s grenades bought the ten minutes, and the pilot was carried in alive.
    lost: The enemy went around $lead and caught the bearers. The pilot died where they dropped him.
  - won: >-
      Without the pilot they outran the pursuit. A patrol went back to the bamboo two days later, and found the
      canteen.
    lost: They left the pilot in the bamboo, and the enemy caught up with them anyway.
  - won: They shook off the pursuit and brought the pilot in alive.
    lost: The enemy caught up with them, and the pilot did not survive it.
if-he-does-not-come-back:
  - won: >-
      The squad’s fire held the gun down, and $lead went out and brought $other in. Both knew that he had thought about
      it first.
    lost: The gun would not be held down, and $other had a long time to lie there and watch $lead not reach him.
  - won: $other played dead until the gunner stopped to change belts, and then the squad took the gun.
    lost: The gun did not run dry. The squad was driven off, and $other had to get himself out after dark.
  - won: The squad worked around and took the gun from behind, and came back for $other last.
    lost: The way around was covered too, and the squad came back with nothing to show $other for his wait.
  - won: The gun was driven off, and $other was brought in, still knowing what he knew.
    lost: The gun kept the ground. $other had seen who moved to help him, and who did not.
covering-fire:
  - won: >-
      $lead stood up in full view and emptied a magazine, and $other ran in under it. Neither of them mentioned it
      afterward.
    lost: >-
      The cover came a second late, and the run broke down halfway. The enemy took the ground that $other had been
      holding.
  - won: >-
      The enemy followed the squad, and walked right past the place where $other was lying. He came in by himself, long
      afterward.
    lost: The enemy was not drawn off. $other listened to the squad going away from him, and the position was lost.
  - won: The whole squad went across in one rush, and the enemy, who had been stalking one man, gave way.
    lost: The rush was seen coming, and then the whole squad was trapped where only $other had been.
  - won: The two halves of the squad were joined up again, and the attack fell away.
    lost: The squad never did get joined up, and fell back in two pieces.
what-he-is-owed:
  - won: >-
      The gun had its belts when the riflemen came, and stopped them. $other worked himself loose, and did not forget
      having had to.
    lost: The belts reached the gun too late to matter, and $other had been left for nothing.
  - won: The whole squad went back under the mortars and tore $other free, and still met the riflemen in time.
    lost: They were all bunched around $other when the riflemen came, and could only drag him off and run.
  - won: $lead went back and got $other loose, and the squad held with rifles alone.
    lost: $lead got to $other, but the gun fell silent behind them and the enemy walked in.
  - won: The attack was beaten off, and $other was dug out afterward.
    lost: The squad was driven back, dragging $other with it.
between-the-lines:
  - won: The gun fired a foot over $person’s head until the two Marines were out. $person was a long time getting up.
    lost: The gunner fired high for fear of hitting $person, and the enemy came on underneath it.
  - won: The squad lay and took it until $lead had dragged $person clear, and then gave it all back at once.
    lost: By the time that $person was clear, the enemy had used the silence to get in close.
  - won: The squad ran for the flank and took the fire with it, and $person and the two Marines crawled off unnoticed.
    lost: The squad was caught on the move, and $person was left to lie there until it was over.
  - won: The enemy drew off, and $person got up from the ground between the two sides.
    lost: The squad was driven back, and $person had seen how little it could do.
the-one-they-came-for:
  - won: >-
      The whole squad’s fire went to one spot, and the attack came apart. Nobody could say afterward whether $person had
      been there still.
    lost: $person had moved before the first round got there, and the rest of the enemy were left free to shoot.
  - won: $other was pulled out, and the squad held. $lead watched $person walk away unhurried.
    lost: The squad fell back with $other, and $person followed it the whole way.
  - won: $lead’s rush made $person run, and the others ran too.
    lost: $lead lost $person in the smoke, and came back to find the squad giving ground.
  - won: The enemy broke off, and $person went with them.
    lost: The squad was beaten back, and $person had seen it run.
here-it-comes:
  - won: Every man held his own piece of the dark, and the attack found no way in. They had all heard $other calling.
    lost: The enemy came in through $other’s side, and took the other posts one at a time from behind.
  - won: The squad got across to $other just as the main rush came there, and broke it.
    lost: The burst on $other’s side had been a feint, and the real attack walked in where $lead had been.
  - won: The squad drew into one knot and fired outward until it was light.
    lost: The squad drew in, and the enemy did as it liked with everything that had been given up.
  - won: The attack that they had all been waiting for came, and was beaten off.
    lost: The attack that they had all been waiting for came, and it was as bad as they had feared.
where-they-lost-him:
  - won: They all went in behind $other, yelling $gone’s name, and the enemy did not wait for them.
    lost: It was just what the enemy had hoped that they would do, and the charge died in the open.
  - won: >-
      The squad stayed down and shot carefully, and the enemy gave it up. $other was found standing where his magazine
      had run out.
    lost: The squad stayed down, and the enemy worked around it at leisure.
  - won: $other was brought down and dragged off through the smoke, cursing $lead, and the enemy lost them.
    lost: It took three men to hold $other, and the smoke was gone before they had moved him.
  - won: The enemy was driven off, and it did not bring $gone back.
    lost: A few rifles had beaten them, and there was no paying for $gone.
not-again:
  - won: >-
      The sniper fired at the runner, and six rifles answered the flash. $lead found that he had been holding his
      breath.
    lost: The sniper fired, and nobody saw the flash. $lead had spent a man’s run for nothing.
  - won: They all broke cover together, and the sniper, with too much to choose from, ran.
    lost: They all broke cover together, and the sniper took his time.
  - won: They lay there until dark, and the sniper gave up first.
    lost: They lay there so long that the sniper’s friends had time to come.
  - won: The sniper was found and silenced, and $lead counted heads twice.
    lost: The sniper was never found, and the men did not look at $lead as they crawled away.
short-rounds:
  - won: The shells kept coming, ten yards from $other, until the attack broke up under them.
    lost: The shells kept falling short, all around $other, and the enemy came on through the gap behind them.
  - won: The guns stopped, and the squad met the attack at arm’s length and threw it back.
    lost: The guns stopped, and the enemy, who had been waiting for that, got up and came in.
  - won: Two men ran out between salvos and dragged $other back, and the shells did the rest.
    lost: The battery changed its rhythm, and caught the men who had gone out for $other.
  - won: The attack broke just short of the squad, and at last the shelling stopped.
    lost: Between the shells and the enemy, the squad was driven off its ground.
hands-up:
  - won: $lead shot the soldier, and the fight was soon over. The thing under his shirt was a bag of rice.
    lost: $lead fired, and the thing under the soldier’s shirt went off as he fell. His friends attacked through the smoke.
  - won: $lead walked out and opened the soldier’s shirt. It was a bundle of letters, and his friends gave up soon after.
    lost: While the squad held its fire and watched $lead, the soldier’s friends worked round behind it.
  - won: The squad pulled back and won the fight from there. The soldier was still standing with his hands up when it ended.
    lost: The squad gave up thirty yards of cover to get away from one man, and the enemy took them.
  - won: The enemy was driven off, and the soldier was taken alive, with nothing under his shirt but rice.
    lost: The thing under the soldier’s shirt went off, and the enemy attacked through the smoke.
the-stalled-bus:
  - won: The lead truck put the bus in the ditch, with people still in it, and the convoy got through.
    lost: The truck hit the bus and locked with it, and then nothing could move at all.
  - won: They passed the last passengers out through the windows, and then rolled the bus off the road by hand.
    lost: The mortars found the range with the squad and the passengers all crowded around the bus.
  - won: The squad went up the hill and ran the mortar crew off, and the bus emptied in peace.
    lost: The mortar was farther off than it sounded. Behind them it burned the trucks, and the bus.
  - won: The passengers got clear, the bus was shoved aside, and the convoy went on.
    lost: The convoy sat behind the bus and was shelled until it burned.
the-best-placed-man:
  - won: >-
      The gun was silenced from the near side, as $lead had known that it could be. The men still wondered why he had
      been so quick to choose.
    lost: Nobody got near the gun. What the men remembered was whom $lead had picked to try.
  - won: >-
      It took twice as long from the far side, but the gun was put out. $other knew that he had been spared, and was not
      grateful.
    lost: It was too far, as everyone had known. The gun went on firing until the squad crawled away.
  - won: They all went together, and the gunner could not choose among them in time.
    lost: They all got up together, and were all driven flat again within ten yards.
  - won: The machine gun was knocked out in the end, though not in the way that $lead had meant.
    lost: The machine gun was still firing when the squad gave up the ground.
on-his-word:
  - won: The flank held while the squad pulled back, and $other did call, though it seemed a long time coming.
    lost: One rifle could not hold the flank, and the call from $other was lost in the noise.
  - won: Three rifles held the flank, and the rest got back without them and covered them in.
    lost: The squad was too thin in both places, and was pushed out of both.
  - won: The squad lay back to back and held both sides until the firing stopped.
    lost: The two sides closed in together, and the squad had to break out as best it could.
  - won: The squad got out from between the two fires, and $lead and $other did not look at each other.
    lost: The flank gave way, and $lead and $other each knew whose fault it was.
the-jammed-gun:
  - won: The riflemen stood and fired until the gun started again, and it caught the enemy at twenty yards.
    lost: The gun would not clear, and the men who had stood up for it had to run.
  - won: The squad fell back with $other, and shot down the men who stopped to pick up the gun.
    lost: The enemy had the gun cleared in less time than $lead would have needed, and turned it around.
  - won: The grenades went out together, and the squad went in behind them, and the rush broke.
    lost: Half of the grenades fell short, and the rush came on through the smoke.
  - won: The rush was stopped, with the gun or without it.
    lost: The rush went over the place where the gun had been.
a-voice-calling:
  - won: The two who went out found $other, and the squad’s fire brought all three back.
    lost: The voice stopped as soon as the two were well out, and the firing began.
  - won: >-
      They listened to it until dawn, and the attack that was waiting behind it never got its chance. $other came in by
      himself.
    lost: They listened to it all night, and were so fixed on it that the attack came from the other side.
  - won: The flare showed a dozen men lying in wait, and $other flat between them and the squad.
    lost: The flare showed the enemy where every Marine was, and showed the Marines nothing.
  - won: The attack was beaten off, and $other was found at first light.
    lost: The squad was driven out of its position, and never agreed about whose voice it had been.
the-last-magazines:
  - won: The best shots made the ammunition last, while $other lay empty-handed and prayed.
    lost: The few who had rounds could not face every way at once.
  - won: $lead thumbed out half of his rounds for $other, who stayed, and fired them one at a time. It was just enough.
    lost: $other’s share went at the sky like the rest, and what $lead had left was not enough.
  - won: $other came back with an armful of the enemy’s own rifles, and the next rush was stopped with those.
    lost: Covering $other used up most of what was left, and he came back with nothing that fitted.
  - won: The last rush was stopped with almost nothing left to stop it.
    lost: The ammunition gave out, and the squad had to run.
a-shape-in-the-smoke:
  - won: >-
      The squad fired at whatever did not answer, and the sappers were stopped short. $other turned up afterward, deaf
      from the blast.
    lost: The men fired at every shadow, and at one another, and the sappers walked in through the confusion.
  - won: They held their fire until $other was accounted for, and then there was no doubt whom to shoot.
    lost: They held their fire, and the shape was not $other.
  - won: The charge went off in an empty position, and the squad closed in again from all sides.
    lost: The squad scattered, and it was hours before it was a squad again.
  - won: When the smoke cleared the squad still held the place, and $other was with it.
    lost: When the smoke cleared the enemy had been and gone, and had done what it came for.
the-stretcher-party:
  - won: The two bearers went down beside their man. With nobody to work the gun, the enemy left, and left all three.
    lost: The two bearers went down, and after that the enemy fought as it had not fought before.
  - won: >-
      Both sides watched the man carried in. When the firing began again there was no heart in it, and the enemy soon
      left.
    lost: The squad held its fire, and a minute later the two were back behind their gun, just as $other had said.
  - won: The squad rushed the gun while it was silent, right past the bearers, and took it.
    lost: Somebody had stayed with the gun after all, and the squad was caught on its feet.
  - won: The enemy drew off, taking its wounded.
    lost: The squad was driven back, and nobody held his fire for its own bearers.
frozen:
  - won: $lead’s fire got the three runners to cover. $other finished his knot and walked in after them.
    lost: $lead kept firing, and it was not enough for the squad or for $other.
  - won: $lead ran out and hauled $other off by the collar, and the three got in on their own legs.
    lost: >-
      The moment that $lead stopped firing, the gunner had all five of them to choose from, and the scramble became a
      rout.
  - won: >-
      The squad turned around and went back for $other, and the gunner, who had thought that he had them running, ran
      himself.
    lost: The squad went back for $other, and then had to leave the same ground twice.
  - won: The squad got clear, and $other with it, one boot still untied.
    lost: The squad was chased off, and $other never could say how he had got away.
two-ways-at-once:
  - won: >-
      The squad saved $other and the gun, and got across to the right just in time. $third knew that he had been second.
    lost: The squad saved the gun, and the enemy came in by the side that $lead had promised would be quiet.
  - won: >-
      The weight of the attack was at $third’s end after all, and it broke there. $other came in alone, and asked no
      questions.
    lost: The squad went to $third, and the enemy came through where $other had been.
  - won: Both ends held, by about one rifle each.
    lost: Half a squad was not enough at either end.
  - won: Both ends held, and $other and $third each remembered who had come.
    lost: One end gave way, and then the other.
playing-dead:
  - won: >-
      The squad made sure of the fallen, and met the second rush with nothing behind it. Nobody looked inside the shirt.
    lost: The men were still shooting the fallen when the second rush arrived.
  - won: $lead got to the man and pinned his arms, and lay on him all through the second rush.
    lost: $lead was wrestling with a dying man when his rifle was needed, and the second rush got in.
  - won: The second rush was stopped. The man behind them had died with a bandage half unrolled.
    lost: The squad faced front, and the trouble came from both sides.
  - won: The second rush was stopped like the first.
    lost: The second rush did what the first had not.
on-the-run:
  - won: The squad came on so fast behind $other that it was through the ambush before the ambush was ready.
    lost: The runners dropped flat at a mark, and the guns that had been waiting opened up.
  - won: >-
      The squad held, and was ready when the real attack came. $other came back ahead of it, running faster than he had
      left.
    lost: The squad held, and listened to what $other had run into, and then it came on to them.
  - won: $other was brought down just short of the trap, and the enemy sprang it on nothing.
    lost: The two men only gave the trap more to close on, and the rest had to go in after all three.
  - won: It was a trap, and the squad fought its way out of it.
    lost: It was a trap, and it worked.
the-flare:
  - won: >-
      The first volley cut the file in two, and the sappers dropped their charges and ran. The other unit complained
      about the noise.
    lost: The file turned to face the volley as if it had practiced, and began to count the flashes.
  - won: The squad was awake and aiming by the time that one of the sappers turned, and that made the difference.
    lost: Somebody woke with a shout, and the enemy fired first.
  - won: The last five went down, and the shots woke the other unit in time to meet the rest.
    lost: The last five were not the last, and the squad was caught between two files.
  - won: The file broke up in the dark, and the charges never reached the men they were meant for.
    lost: The sappers brushed the squad aside, and a little later it heard the charges going off.
his-own-grenade:
  - won: The grenade landed a yard beyond $other, among the three, and that ended it.
    lost: The grenade bounced wide, and showed the three exactly where everyone was.
  - won: It was done with rifle butts, in a space no bigger than a bed, and $other was pulled out from the bottom.
    lost: There were more than three, and the men who went in were thrown out again.
  - won: $other ran, and the three stood up to shoot him, and the squad was waiting for that.
    lost: $other ran, and the enemy took his place and fired from it.
  - won: The three were dealt with, and $other was found still working at his rifle.
    lost: The enemy kept the ground that it had crept into, and the squad had to leave its own.
the-spotter:
  - won: The man dropped, and the next rounds went wide. Nobody went to see who it had been.
    lost: The man dropped, and the rounds kept coming just as accurately as before.
  - won: The squad ran, and the rounds went on falling where it had been.
    lost: The squad ran, and the arm went up, and the rounds followed.
  - won: The squad went through the barrage and found the tube abandoned, still hot. The man had gone.
    lost: The tube was never found, and the squad was shelled all the way there and back.
  - won: The mortar stopped, and nobody ever knew what the man had been doing.
    lost: The mortar found the range, and the man stood and watched.
one-short:
  - won: >-
      The second count stopped at $other’s name. The squad went back into the fire and brought him out, and he asked who
      had noticed.
    lost: >-
      The squad went back for $other, and the enemy was ready for it. He had to find his own way out, while they were
      being driven off again.
  - won: The squad got clean away. $other came in alone at dawn, and asked each man in turn who had done the counting.
    lost: >-
      The enemy followed, and caught the squad on the move. $other found it by the noise, and knew that nobody had been
      coming for him.
  - won: The enemy turned toward all the noise, and the two volunteers walked $other out behind its back.
    lost: >-
      The noise fooled nobody, and only showed where to aim. The squad was scattered in three parts, with $other the
      smallest.
  - won: The enemy lost the squad in the dark, and by morning $other was back with it and the count was honest.
    lost: The squad was run until daylight, and it was only then that anyone said $other’s name.
a-round-from-behind:
  - won: >-
      $lead went forward with the skin crawling on his back, and stopped the rifleman. Every round of $other’s had gone
      where it should.
    lost: $lead could not keep from looking over his shoulder, and the rifleman got his throw.
  - won: >-
      $other went past without a word and dealt with the rifleman, while $lead learned how a back looks over the sights.
    lost: The two were still edging past each other, neither willing to turn his back, when the grenade came in.
  - won: >-
      The grenade burst on empty ground, and the squad shot the man who had thrown it. $lead took care to be the last
      one back.
    lost: The squad got up to go just as he threw, and did not stop going until it had lost the ground.
  - won: The rifleman was stopped short, and the enemy drew off. $lead kept the canteen, and did not ask about it yet.
    lost: >-
      The squad was bombed out of its place, and $lead never learned whether that round had been a miss or a warning.
two-on-the-gun:
  - won: >-
      $other slapped the magazine into $lead’s hand, and it was just enough to clear the ground in front of $third. The
      quarrel kept until morning.
    lost: $other took his time about passing it, and by then the raiders were on top of $third’s position.
  - won: >-
      $third ran, and the raiders who chased him came out where the whole squad could see them. He asked afterward what
      had kept $lead from firing.
    lost: $third ran with nobody covering him, and the raiders came in on his heels.
  - won: >-
      An empty rifle was as good as any with a bayonet on it. The squad reached $third first, and $other still had his
      magazine.
    lost: The squad went out with bayonets against men who had bullets, and was thrown back before it reached $third.
  - won: The raid broke a few yards short of $third, who wanted to know what all the talking had been about.
    lost: The raiders overran $third’s position, and $lead and $other each said that the other could have stopped it.
right-this-time:
  - won: >-
      The men went left, lifting their feet high, and reached cover. Nobody went back to see whether there had been a
      wire.
    lost: Half of the men went left and half hung back with $other, and the enemy had its pick of the halves.
  - won: >-
      $other led them across the open and into good cover. At the next order, some of the men looked at him before they
      moved.
    lost: >-
      The right was every bit as bare as it had looked. The squad was driven back across it, and nobody had seen a wire
      yet.
  - won: >-
      $other crawled over and hung a scrap of bandage on the wire. The squad stepped across it, one by one, and got away
      to the left.
    lost: >-
      $other was still feeling through the grass when the enemy finished working around, and then there was no going
      either way.
  - won: The squad got out from under the fire, and argued all evening about whom it had followed.
    lost: The squad waited too long to learn who was in command, and left by whatever way each man could find.
a-clean-breast:
  - won: >-
      The fire never slackened, and $third got in. $other had shouted all of it, and $lead could not tell from the men’s
      faces how much had carried.
    lost: Too many of the men were listening when they should have been aiming, and the gun had its own way.
  - won: >-
      A hand went over $other’s mouth in the middle of a word. The gunner lost his mark in the quiet, and $third crawled
      in.
    lost: >-
      It took two men to quiet $other, and that was two rifles fewer. The gun turned on $third’s ground, and kept it.
  - won: >-
      The squad rushed the gun, yelling too loudly to hear anything else. When it was over, $other found that he was
      going to live, and shut his mouth.
    lost: The rush was stopped halfway, and they all lay in the open with nothing to do but listen to $other.
  - won: The gun was silenced, and $third came in. $other would not meet anyone’s eye, least of all $lead’s.
    lost: >-
      The gun drove the squad off, and in the quiet afterward somebody asked $other what he had been saying about $lead.
his-turn-to-run:
  - won: >-
      $other ran out and came back with the can, and the squad shot the sniper out of his place. Then he looked at
      $lead, and at how low the sun was.
    lost: >-
      $other got halfway and bolted back without the can. The squad crawled off nearly empty, and he had until night to
      think about who had sent him.
  - won: >-
      The can was fetched, and it was enough to drive the sniper off. Only $lead and $other knew how the runner had been
      chosen.
    lost: $lead and $other were still whispering when the sniper put a round through the can, and then three more.
  - won: >-
      The squad found the sniper with the few rounds that it had, and afterward $other strolled out and picked up the
      can.
    lost: The rifles ran dry before anyone had found the sniper, and the can was left for the enemy.
  - won: The sniper was driven off and the can brought in. $other had made his threat, and could not unmake it.
    lost: >-
      The squad left the can and the ground to the sniper, and $lead spent the rest of the day watching $other’s mouth.
room-for-two:
  - won: >-
      $person was pried loose and put out, and lay in the open until the rockets stopped. The squad had held, and the
      promise was not mentioned.
    lost: >-
      $person would not let go, and all three were still struggling at the edge of the shelter when the salvo came down.
  - won: >-
      $other found a fold in the ground with a second to spare. When it was over $person was still holding on to $lead,
      and $other stood and looked at them.
    lost: >-
      There was nowhere else. $other ran from one full hole to the next, and the panic spread until the whole squad was
      running.
  - won: >-
      They ran in the gap, with $lead towing $person by the wrist, and the next salvo flattened the shelter behind them.
    lost: The gap was shorter than the last one, and the salvo caught them all on their feet.
  - won: The rockets stopped, and $lead, $other and $person got up and did not discuss who had been where.
    lost: The rockets drove the squad off its ground, and $person had seen how much room there was in a promise.
the-rolled-grenade:
  - won: >-
      The grenade was rolled back, and $other crawled up and put out the gun. He came back to tell $lead that the debt
      had gone up.
    lost: >-
      $other went, but slowly, and threw from too far off. The gun went on chewing at $third’s cover until the squad
      pulled out.
  - won: >-
      The grenade reached the gun just as the last of $third’s cover went. What had been settled to get it there, $lead
      and $other kept to themselves.
    lost: >-
      The grenade went back and forth between them once too often, and $third had to run for it, and then they all did.
  - won: The gunner could watch only one of them, and the other got him. They never agreed on what that did to the debt.
    lost: Each waited for the other to draw the fire, and neither got within a throw of the gun.
  - won: The gun was put out before $third’s cover gave way, and he did not care who owed what.
    lost: The gun kept the ground, and $lead left it owing as much as ever.
a-figure-running:
  - won: >-
      $other fired one long burst, and all four figures went down. Only $lead knew to go and look at the one in front.
    lost: The burst took the figure in front, and the three sappers dropped behind it and threw their charges.
  - won: The rifles picked off the sappers one by one, and $person fell in among the men, alive and still owed.
    lost: Rifles were too slow in that light. $person got in, and so did the sappers.
  - won: >-
      All four came in together, and it was settled with rifle butts. $person was found at the bottom of the heap,
      asking for $lead.
    lost: The sappers had not come to wrestle. They dropped their charges among the men, and ran on through.
  - won: The sappers were stopped, and $lead did not tell anyone how early he had known the face.
    lost: The sappers got in, and in the smoke $lead lost sight of $person, and did not know what to hope.
nothing-more-to-fear:
  - won: >-
      $person was pulled down a few steps short of the next burst, and was as dangerous as ever by evening. $other said
      that he hoped $lead was satisfied.
    lost: >-
      The rounds got there first. The rescue ended flat in the dirt, with $person somewhere beyond the smoke and the
      mortar finding the rest.
  - won: >-
      The squad stayed down, and the barrage wore itself out. $person came wandering back through the smoke, and $lead
      and $other could not look at each other.
    lost: The squad stayed down, and the mortar walked onto it. $lead had looked away, and $other had seen him do it.
  - won: The squad ran out from under the barrage, and somebody who knew no better scooped up $person on the way.
    lost: >-
      The squad ran the same way that the rounds were walking, and nobody could say afterward who had passed $person.
  - won: The mortar stopped, and $person was found sitting among the craters. $other let go of $lead’s sleeve.
    lost: The mortar drove the squad off, and $lead and $other never spoke of what they had both been thinking.
one-second-of-silence:
  - won: >-
      The shout came, and $other dropped and rolled, and the soldier was shot as he turned. $other had his life, and
      $lead still had $other to fear.
    lost: >-
      The shout turned the soldier and all his friends, and $lead and $third were flushed out with one loaded rifle
      between them.
  - won: >-
      Nobody made a sound, and the enemy went on by in the dusk. Afterward $other paced off what $lead could have seen
      from where he lay.
    lost: The silence held until the soldier fired. Then the enemy was everywhere, and $third was staring at $lead.
  - won: >-
      The squad rose up all around, and the soldier did not know whom to shoot first. $other never learned how close it
      had been.
    lost: They got up with empty rifles and half-loaded ones, and the enemy had only to stand still and fire.
  - won: The enemy broke off at dark. $lead knew just how long that second had lasted, and so did $third.
    lost: The squad was scattered in the dusk, and $lead had the whole night to think about what he had wanted.
under-cover-of-the-noise:
  - won: >-
      With every man being watched, $other had to fire where the rest did, and the sniper quit. $person got up and
      thanked them all.
    lost: >-
      The sniper was not found. In all that noise one round struck a hand’s width from $person, and it had not come from
      the front.
  - won: >-
      $other crawled up beside $person, where he could shoot at nothing but the sniper, and between them they spotted
      him.
    lost: >-
      The sniper saw $other move, and kept the squad flat for an hour. $other spent it at $person’s elbow, with the
      captured rifle.
  - won: >-
      The squad got away by twos, with $person too closely surrounded for any accident. $other threw the captured rifle
      in a ditch.
    lost: >-
      The pairs bunched up and broke under the sniper’s fire, and $lead ran the whole way between $other and $person.
  - won: The sniper was driven off, and $lead counted the rounds in the captured rifle.
    lost: The sniper kept the ground, and $other told $lead that there would be other noisy days.
out-of-habit:
  - won: >-
      $other dropped, and the rifleman had to stand higher to find him, which was his mistake. Nobody mentioned the name
      that $lead had called.
    lost: $other dropped in the barest part of the open, and the enemy came in on the left, where $gone would have been.
  - won: >-
      Every rifle swung to the left, and $other ran in under the noise. He asked afterward who had been covering that
      side.
    lost: The men had left that side to $gone for so long that they were slow to turn, and the enemy had it first.
  - won: >-
      They all ran, and the rifleman wasted his moment choosing. On the far side $lead counted heads, and stopped
      himself one short of the old number.
    lost: There was more than one rifle on the left, and now the whole squad was in front of them.
  - won: The left was covered in the end, by a living man, and the enemy drew off.
    lost: The enemy came through on the left, and every man had heard whom $lead had put there.
this-one-is-for-him:
  - won: >-
      $other tied the man, much too tightly, and sat on him while the rest won the fight. He said that $gone would have
      been ashamed of them.
    lost: The line was a rifle short, and the enemy found the place. The prisoner had to be left behind, tied and alive.
  - won: The squad faced front and beat off the attack. There had been one shot from behind, and nobody turned to look.
    lost: There was one shot behind them, and the enemy must have seen it, for after that it would not be stopped.
  - won: The man ran back with his hands still up, and his friends held their fire for him, and the squad did not.
    lost: >-
      The man ran back, and told them how few the Marines were and where. $other said that he hoped $gone was watching.
  - won: The enemy was driven off, and $gone was just as dead as before.
    lost: The squad was driven back, and $other blamed the seconds that had been spent on a kneeling man.
all-that-is-left-of-him:
  - won: >-
      $other stayed down, and the squad held. They all watched the soldier put $gone’s watch to his ear and walk away.
    lost: >-
      The squad was driven back again, even so. There would be nothing to send to $gone’s mother but whatever $lead
      could write.
  - won: >-
      The soldier dropped the pack and ran, and the two came back with it. The letter had a boot print on it, and the
      watch was still going.
    lost: The two were turned back at twenty yards, near enough to see $gone’s letter blow away.
  - won: The squad took back all thirty yards, and $lead found the watch and the letter in the grass beside the pack.
    lost: The squad got as far as the pack and could not stay there. It had been emptied anyway.
  - won: The enemy was driven off, and left the pack behind, with $gone’s things still at the bottom.
    lost: The enemy kept the ground, and the pack, and all that was left of $gone.
come-and-ask-me:
  - won: >-
      $third was dragged in, and the gun was driven off before it found $other. Asked afterward what he knew, he said
      that $lead had had his chance.
    lost: >-
      $third was dragged in, and then the gun closed the way. $other had to get himself out after dark, and had nothing
      to say to $lead.
  - won: >-
      The squad kept the gun off $third while $other was hauled in. Once he was safe, he was much less sure of what he
      knew.
    lost: It was too far to $other, and the gun swung back. $third had seen the rescue go past him.
  - won: >-
      Every rifle went onto the gun until it stopped, and both men walked in. $lead was waiting for $other with a
      question.
    lost: The gun outlasted them, and the two lay out there until dark. $other had stopped offering by then.
  - won: The gun was silenced and both men were brought in, and $other said that a man will shout anything.
    lost: The gun drove the squad off, and $lead was no nearer to his answer.
one-minute-with-his-eyes-shut:
  - won: >-
      The shots went in just over $other, and both sappers dropped. Then the men began to ask how they had got past
      $lead.
    lost: The men fired high for fear of hitting $other, and the sappers had time to throw their charges.
  - won: The sappers were pulled off $other and killed by hand, without a shot fired.
    lost: One sapper twisted loose in the dark and got his charge off, and more came in behind the blast.
  - won: Two men dealt with the sappers, and the rest were facing out when the others came.
    lost: Two men were not enough, and the squad had the enemy in front of it and behind.
  - won: The sappers were stopped. Afterward the men traced their way in, and it ran past $lead’s post.
    lost: The enemy came in by the way that $lead had left open, and the squad was driven out into the dark.
no-more-questions:
  - won: >-
      The men sounded off, and $other turned back toward their voices. The gun had shown itself by then, and they
      silenced it.
    lost: The men sounded off, and the gun went from one voice to the next.
  - won: Nobody made a sound, and the gun ran out of things to shoot at. $lead had watched $other crawl the whole way.
    lost: Nobody made a sound, and the gun found the squad anyway, with $other still out in front of it.
  - won: The grenades finished the gun. Only $lead had known how near to it $other was.
    lost: The grenades fell short, around $other, and showed the gunner where the squad lay.
  - won: The attack was beaten off, and $other never learned who had seen him go the wrong way.
    lost: The gun drove the squad back, and $lead was the only one who could say where $other had gone.
a-dead-man-keeps-no-promises:
  - won: $lead took the grenades back, crawled up and silenced the gun. His promise was still to keep.
    lost: $lead got halfway before the gunner saw him, and the grenades were never thrown.
  - won: $other crawled so close that even his arm could not miss, and the gun stopped.
    lost: $other threw from too far off, and the grenades only told the gunner where to look.
  - won: The squad lay and traded fire with the gun until its crew pulled out.
    lost: The gun had more ammunition than the squad, which had to crawl away.
  - won: The gun was silenced, and nothing more was said about $lead’s promise.
    lost: The gun held its ground, and the squad fell back with the grenades unthrown.
