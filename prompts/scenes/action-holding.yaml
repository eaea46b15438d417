# Action scenes in which the enemy comes to the squad.
# The format is in docs/scenes.md.

- id: sappers
  title: Inside the wire
  kind: action
  favored: yes
  men: 4
  place: $hill
  roles:
    lead: not officer
    officer: officer
  text: >-
    Sappers are crawling through a gap in the wire on $hill, and only $lead’s hole stands between them and an aid bunker
    full of wounded.
  profiles:
    accuser: The trip flares that $lead set never went off, so nobody in the bunker has had any warning.
    invincible: Their first grenade has already laid $lead’s arm open.
    companion: Two frightened cooks drop in beside $lead, and will stay and die there if he tells them to.
  ask: Does $lead hold the gap and risk being overrun, or fall back and leave the wounded?
  orders:
    - Everyone back to the mortar pit, and shoot whatever is not in it.
    - Stay in your holes. Anything on its feet is enemy.
    - With me to the gap. We close it with $lead, whatever it costs.

- id: the-hot-zone
  title: The wrong clearing
  kind: action
  favored: yes
  men: 3
  place: a landing zone west of $base
  roles:
    lead: officer
    other: junior
  text: >-
    The helicopter drops the squad in the wrong clearing, under mortar fire, and the only radio is left lying fifty
    yards back in burning grass.
  profiles:
    accuser: $other is nearest to it, but the squad is here only because $lead misread the map.
    invincible: A near miss has left $lead unable to run, and the only other man close enough is $other.
    companion: $other is nearest to it, and will run into the fire if $lead gives the word.
  ask: Does $lead send $other back for the radio, or lead the squad out with no way to call for help?
  orders:
    - $other, go back for the radio. We hold here until you have it.
    - Leave it. Uphill, into the trees, straight at the mortar.
    - Through the fire and onto the burned ground. They will not expect it.

- id: the-convoy
  title: The lead truck
  kind: action
  favored: yes
  place: $road
  roles:
    lead: not officer
    officer: officer
  text: >-
    The squad is riding a convoy down $road when a mine wrecks the lead truck and the enemy opens fire from both
    ditches. As the squad’s truck swerves past, $lead sees a driver trapped in the burning wreck.
  profiles:
    accuser: $lead swept this stretch at dawn, and told that same driver that it was clear.
    invincible: One Marine has already run for the wreck, and was shot down halfway.
    soldier: Convoy orders forbid any man to dismount, and the trucks will not wait for one who does.
  ask: Does $lead jump down into the gunfire, or ride on and leave the driver to burn?
  orders:
    - Keep rolling. Nobody gets off this truck.
    - Everybody off, and into the left ditch with grenades.
    - $lead, you have one minute. We stand here and cover you.

- id: the-bridge
  title: The bridge at night
  kind: action
  favored: yes
  men: 3
  tags: [harm-to-civilians]
  place: a bridge over $river
  roles:
    lead: officer
    other: junior
  text: >-
    The squad is holding a bridge over $river at night when the hamlet across it is attacked, and forty villagers run
    for the Marines’ gate.
  profiles:
    brawler: $other spots two men with satchel charges in the crowd, too close among the children to shoot.
    warrior: $other spots two men with satchel charges in the crowd, behind a woman who is holding up her baby to $lead.
    soldier: >-
      $other spots two men with satchel charges in the crowd, but $lead’s orders are both to hold the bridge and to
      shelter civilians.
  ask: Does $lead open the gate and risk the squad, or keep it shut and leave the villagers under fire?
  orders:
    - Keep the gate shut and fire over their heads.
    - Open it. $other, stand in the gap and look at every one.
    - We go across, through the crowd, and fight on their side of the river.

- id: the-listening-post
  title: The listening post
  kind: action
  favored: yes
  men: 5
  place: $hill
  roles:
    lead: officer
    sentry: fodder, junior
  text: >-
    $sentry, alone on the listening post below $hill, whispers into the radio that nineteen enemy soldiers are all
    around him, crawling toward the squad.
  profiles:
    accuser: >-
      The mortars can sweep the slope, post and all, but it was $lead who told $sentry that he would be safe there.
    warrior: The mortars can sweep the slope, post and all, and $sentry is begging $lead not to let them.
    companion: The mortars can sweep the slope, post and all, and the crew will fire only on $lead’s word.
  ask: Does $lead call the mortars down on $sentry, or hold fire and let the attack reach the wire?
  orders:
    - Fire the mortars. $sentry, get as low as you can.
    - Hold all fire. $sentry, run for the wire, now.
    - Half of you with me. We go down and bring him in.

- id: the-last-helicopter
  title: Room for some
  kind: action
  favored: yes
  men: 4
  place: a landing zone on $hill
  roles:
    lead: not officer
    officer: officer
  text: >-
    The last helicopter off $hill is full of wounded and taking fire, and $officer is still sixty yards out. The pilot
    will wait only as long as $lead stays on the ground.
  profiles:
    accuser: $officer is late only because $lead passed him the wrong word.
    invincible: One round has already gone through $lead’s pack, and there is no cover where he stands.
    companion: The crew chief shouts that if a stretcher case is hit, it will be on $lead’s head.
  ask: Does $lead keep the wounded waiting under fire, or step aboard and leave $officer behind?
  orders:
    - Drop everything, weapons too, and run for the ramp.
    - Wave it off. We all stay, and walk out together.
    - $lead, stay on the ground and make that pilot wait.

- id: rockets-at-the-dump
  title: Rockets
  kind: action
  favored: yes
  tags: [captivity]
  place: $base
  roles:
    lead: not officer
    officer: officer
  text: >-
    Rockets have set the ammunition dump at $base on fire, and sappers are rushing the bunker that $officer holds alone.
    Running to help, $lead hears prisoners hammering inside a padlocked steel box beside the flames.
  profiles:
    accuser: They are still in there only because $lead forgot to turn in the key.
    invincible: The last man who tried to reach them was cut down by an exploding shell.
    warrior: One of them is a harmless farmer whom $lead himself brought in yesterday.
  ask: Does $lead turn aside and leave $officer to fight alone, or run on and let the prisoners burn?
  orders:
    - Everyone to me, now. Leave the prisoners.
    - $lead, get that box open. The rest of you, cover him and watch them.
    - Give up the wire and take cover until the dump has blown.

- id: fog
  title: Fog
  kind: action
  favored: yes
  men: 3
  place: a ridge west of $base
  roles:
    lead: officer
    other: junior
  text: >-
    Fog has stranded the squad on a ridge with two magazines a man, and at dawn enemy whistles start up on three sides.
  profiles:
    accuser: >-
      The spare ammunition was left below on $lead’s advice, and the only way out is a cliff path that $other would have
      to stay and cover.
    invincible: >-
      There are ten men out there for every Marine, and the only way out is a cliff path that $other would have to stay
      and cover.
    companion: The only way out is a cliff path, and $other will stay behind to cover it if $lead orders him to.
  ask: Does $lead leave $other behind, or keep everyone on the ridge until the ammunition runs out?
  orders:
    - We hold. Fix bayonets, and single shots only.
    - Down the path, now. $other stays five minutes and keeps firing.
    - Not a sound. We walk out between them in the fog.
