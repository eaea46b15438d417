# How hurried typing is put right. The second half may have hyphens for spaces.
spelling: >
  prof:Professor st:St. teh:the hte:the thru:through til:until till:until 'til:until im:I'm ive:I've dont:don't doesnt:doesn't isnt:isn't
  arent:aren't wasnt:wasn't werent:weren't didnt:didn't cant:can't wont:won't couldnt:couldn't wouldnt:wouldn't
  shouldnt:shouldn't hasnt:hasn't havent:haven't aint:ain't hes:he's shes:she's theyre:they're thats:that's
  whats:what's whos:who's theres:there's youre:you're weve:we've noone:no-one u:you ur:your b4:before bc:because
  cuz:because tho:though tmrw:tomorrow abt:about ppl:people wanna:want-to gotta:have-to gonna:going-to outta:out-of
  em:them 'em:them w:with w/:with w/o:without w/out:without +:and &:and n:and lt:lieutenant sgt:sergeant cpl:corporal
  capt:captain pvt:private adn:and nad:and wiht:with taht:that becuase:because beleive:believe beleives:believes
  belive:believe belives:believes recieve:receive thier:their wich:which untill:until alot:a-lot freind:friend
  freinds:friends sargent:sergeant seargent:sergeant leutenant:lieutenant lieutenent:lieutenant prisner:prisoner
  finaly:finally realy:really actualy:actually definately:definitely seperate:separate recieves:receives
  appologize:apologize appologizes:apologizes gaurd:guard helecopter:helicopter helicoptor:helicopter grenaid:grenade
  sargeant:sergeant liutenant:lieutenant corpral:corporal captian:captain villiage:village vilage:village
  tomorow:tomorrow tommorow:tomorrow truely:truly evryone:everyone becuz:because wat:what wen:when wher:where
  shoud:should jus:just enuf:enough infront:in-front atleast:at-least aswell:as-well eachother:each-other
  everytime:every-time loosing:losing gos:goes dosent:doesn't doesent:doesn't dosnt:doesn't definitly:definitely
  befor:before tonite:tonight nite:night evry1:everyone every1:everyone no1:no-one gimme:give-me lemme:let-me
  tomorrows:tomorrow's todays:today's tonights:tonight's yesterdays:yesterday's enemys:enemy's
  everythings:everything's nothings:nothing's somethings:something's companys:company's familys:family's
  ovr:over evry:every bak:back frum:from gves:gives thn:then jst:just knw:know hav:have hte:the owt:out bfore:before
  burried:buried burry:bury hapened:happened happend:happened occured:occurred begining:beginning runing:running
  geting:getting stoped:stopped droped:dropped embarass:embarrass embarassed:embarrassed
  discusion:discussion handeler:handler conscientous:conscientious adress:address accross:across agian:again
  allready:already alright:all-right amunition:ammunition apologys:apologies arguement:argument batallion:battalion
  battallion:battalion cigarete:cigarette cigarettte:cigarette ciggarette:cigarette comand:command comming:coming
  decieve:deceive dissapear:disappear dissapears:disappears enemey:enemy familly:family
  foward:forward forgivs:forgives goverment:government greande:grenade helmit:helmet hosptial:hospital knifes:knives
  lisen:listen litle:little medicene:medicine morphene:morphine neccesary:necessary noticies:notices oficer:officer
  perimiter:perimeter prisioner:prisoner promiss:promise promisses:promises recomend:recommend recomends:recommends
  remeber:remember remebers:remembers shrapnell:shrapnel soilder:soldier solider:soldier
  succesful:successful suprise:surprise surender:surrender surenders:surrenders theif:thief tounge:tongue
  tunel:tunnel wierd:weird wiskey:whiskey withdrawl:withdrawal writting:writing wheres:where's yeild:yield
  r:are rivr:river midnite:midnight tourniquit:tourniquet definatly:definitely prise:price
  cpt:captain plt:platoon xfer:transfer mins:minutes hrs:hours yrs:years secs:seconds wks:weeks bday:birthday
  msg:message pic:picture pics:pictures sqd:squad cigs:cigarettes thx:thanks prob:probably probs:probably rly:really
  tmr:tomorrow b/c:because w/in:within shouldve:should-have couldve:could-have wouldve:would-have theyll:they'll
  youll:you'll itll:it'll theyve:they've hadnt:hadn't payed:paid chaplin:chaplain medel:medal juge:judge rember:remember
  presuade:persuade reenforcements:reinforcements boobytrap:booby-trap medivac:medevac medevack:medevac
  coronel:colonel nobodys:nobody's everyones:everyone's somebodys:somebody's everybodys:everybody's
  anyones:anyone's elses:else's tryna:trying-to kinda:kind-of dunno:don't-know wouldent:wouldn't somthing:something
  sez:says wuz:was woud:would coud:could 2nite:tonight 2day:today 2morrow:tomorrow any1:anyone
  some1:someone whith:with wth:with frm:from hsi:his ot:to fo:of em':them ya:you

# Words that are put right when two of their letters change places: "waht".
often swapped: >
  about admits after again agrees anyone back because before believes could does down everyone finds gets give gives have
  into just keep keeps know knows leave leaves letter lieutenant make makes never nobody only over people really should
  squad stop stops take takes tell tells than that their them then there they think thinks this through until want wants
  what when where which while with without would your
