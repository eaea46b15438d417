# Each key is a slot that a card can use: $village, $lieutenant. A slot that is "steady" keeps one name for a whole
# game; the others change from card to card. The people are invented. The places are in the manner of Quảng Nam province.
elder:
  label: Village elders
  group: vietnamese
  plain: a village elder
  names: [Ông Khiêm, Ông Bảy, Ông Thạch, Ông Nhượng, Ông Cẩn, Ông Đạt, Ông Lữ, Ông Phước, Ông Tường, Ông Quyền]
grandmother:
  label: Old women
  group: vietnamese
  plain: an old woman
  names: [Bà Sáu, Bà Nhàn, Bà Lựu, Bà Thìn, Bà Cúc, Bà Huệ, Bà Diệu, Bà Mận, Bà Tư, Bà Ngọ]
farmer:
  label: Farmers and tradesmen
  group: vietnamese
  plain: a local man
  names: [Trần Văn Lộc, Huỳnh Tấn Sửu, Phan Văn Được, Võ Đình Thân, Đặng Văn Mùi, Lê Công Tài, Hồ Văn Rạng,
          Trương Văn Hợi, Đỗ Hữu Nghĩa, Ngô Văn Lành]
woman:
  label: Women
  group: vietnamese
  plain: a local woman
  names: [Nguyễn Thị Hạnh, Lê Thị Xuân, Phạm Thị Liên, Võ Thị Nguyệt, Trần Thị Thảo, Huỳnh Thị Mai, Đoàn Thị Yến,
          Bùi Thị Hường, Phan Thị Thủy, Lương Thị Vân]
boy:
  label: Boys
  group: vietnamese
  plain: a boy
  names: [Tèo, Tí, Hải, Sơn, Lâm, Bình, Út, Khoa, Tuấn, Cường]
girl:
  label: Girls
  group: vietnamese
  plain: a girl
  names: [Lan, Hoa, Bé, Thắm, Nhung, Hiền, Loan, Tuyết, Nga, Trâm]
soldier:
  label: Soldiers and guerrillas
  group: vietnamese
  plain: a Vietnamese soldier
  names: [Vũ Đức Thịnh, Hoàng Văn Tín, Đinh Xuân Quang, Phạm Ngọc Toản, Bùi Quang Vinh, Tạ Văn Chiến, Dương Minh Khải,
          Lưu Trọng Hiếu, Đào Duy Thắng, Mai Văn Định]
stranger:
  label: Names found on papers
  group: vietnamese
  plain: a stranger
  names: [Nguyễn Hữu Toàn, Lê Xuân Diễn, Trịnh Văn Khôi, Chu Đình Lợi, Kiều Văn Sáng, Lý Công Bằng]
scout:
  label: Kit Carson scouts
  group: vietnamese
  plain: a scout
  steady: yes
  names: [Lê Văn Thuận, Nguyễn Tấn Kiệt, Trần Đình Phú, Hà Văn Nhơn, Võ Văn Hòa, Thái Bá Luân]
interpreter:
  label: Interpreters
  group: vietnamese
  plain: an interpreter
  steady: yes
  names: [Sergeant Trí, Sergeant Khánh, Sergeant Hưng, Sergeant Nhật, Sergeant Việt, Sergeant Triết]
lieutenant:
  label: Lieutenants
  group: officers
  plain: the lieutenant
  steady: yes
  names: [Lieutenant Harlan, Lieutenant Prewitt, Lieutenant Sayles, Lieutenant Okerlund, Lieutenant Devlin,
          Lieutenant Ames, Lieutenant Castellano, Lieutenant Thayer]
captain:
  label: Captains
  group: officers
  plain: the captain
  steady: yes
  names: [Captain Merriam, Captain Stroud, Captain Lindqvist, Captain Beaudry, Captain Hollis, Captain Navarro]
gunny:
  label: Gunnery sergeants
  group: officers
  plain: the Gunny
  steady: yes
  names: [Gunny Tolliver, Gunny Maddox, Gunny Wojcik, Gunny Burrell, Gunny Ybarra, Gunny Stamper]
staff:
  label: Staff sergeants
  group: officers
  plain: a staff sergeant
  names: [Staff Sergeant Krell, Staff Sergeant Dunning, Staff Sergeant Rudd, Staff Sergeant Haskew,
          Staff Sergeant Pell, Staff Sergeant Garrity, Staff Sergeant Loomis, Staff Sergeant Brandt]
major:
  label: Majors
  group: officers
  plain: a major
  names: [Major Ketchum, Major Voss, Major Ridenour, Major Talbot]
marine:
  label: Marines from other units
  group: officers
  plain: a Marine from another unit
  names: [Corporal Dietz, Private Yancey, Corporal Abruzzo, Private Lindgren, Corporal Tate, Private Novak]
reporter:
  label: Reporters
  group: officers
  plain: a reporter
  names: [Frances Kimball, Walter Denny, Joan Marchetti, Leo Sandoval]
home:
  label: People back home
  group: officers
  plain: someone back home
  names: [Carol Ann, Mrs. Whitlow, Aunt Ida, Peggy, Lorraine]
corpsman:
  label: Corpsmen
  group: officers
  plain: the corpsman
  steady: yes
  names: [Doc Pruitt, Doc Amaya, Doc Sorensen, Doc Tibbets, Doc Landry, Doc Kimura]
chaplain:
  label: Chaplains
  group: officers
  plain: the chaplain
  steady: yes
  names: [Chaplain Moynihan, Chaplain Eberle, Chaplain Stallworth, Chaplain Dufresne, Chaplain Aldous]
village:
  label: Hamlets
  group: places
  plain: a hamlet
  names: [Phú Lạc, An Bằng, Mỹ Hiệp, Phú Nhuận, Giáng Hòa, La Tháp, Lộc Bình, Đại Phú, Tân Phước, Mậu Chánh,
          Phước Yên, Bàn Thạch, Hòa Hữu, Lâm Tây]
hill:
  label: Hills
  group: places
  plain: a hill
  names: [Hill 52, Hill 148, Hill 214, Hill 270, Hill 310, Hill 381, Hill 425, Hill 502]
base:
  label: Bases
  group: places
  plain: the base
  steady: yes
  names: [An Hòa, Camp Muir, LZ Baldy, Fire Base Ross]
river:
  label: Rivers
  group: places
  plain: the river
  names: [the Thu Bồn River, the Vu Gia River, the Côn River, the Bà Rén River, the Túy Loan River]
road:
  label: Roads
  group: places
  plain: the road
  names: [Route 4, Liberty Road, Route 540, Route 535, Highway 1]
