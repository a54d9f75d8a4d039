#include "breakout/pictures.h"

#include "base/macros.h"

const Picture pictures[] = {
    {TRANSLATABLE("First cup"), 3,
     ".....g. ....g.. .....g. ....... ...eeee ...dddd ...dddd ....ddd .....dd ...kkkk"},
    {TRANSLATABLE("Paper fan"), 3,
     "....jjj ..jjjee .jjeeee ..eeddd ...dddd .....dd ......k ......k"},
    {TRANSLATABLE("Three lanterns"), 1,
     "..e...e ..e...e .ddd..e .ddd..e .d*d.dd .ddd.dd .ddd.d* ..e..dd ..e..dd ......e ......e"},
    {TRANSLATABLE("Rainbow bridge"), 3,
     ".....dd ...ddee ..deeff .deffgg deffg.. efgg... fgg.... gg....."},
    {TRANSLATABLE("Kite"), 1,
     "......e .....ed ....edd ...edd* ..edddd ...ehhh ....ehh .....eh ......e ......j....... "
     ".......j...... ........jj.... ..........j..."},
    {TRANSLATABLE("Teapot"), 3,
     "......ee...... .....ffff..... g...aaaaaa.... ff..ffffffkkk. .f.ffffffff.k. "
     ".ffff*ee*ff.k. ..fffffffffkk. ...ffffffff... ....ffffff.... ....bbbbbb...."},
    {TRANSLATABLE("Plum blossom"), 2,
     "..j.......j... .jej.....jej.. ..j...j...j... ..b..jej.b.... ...b..j.b...j. "
     "....b.bb...jej .j..bb..bb..j. jejb......bb.. .jb........... bb............"},
    {TRANSLATABLE("Goldfish"), 3,
     "g............. ....dddd.....e .g.dddddd...ee ..dhddeddd.ee. .ddddededdee.. "
     ".dddd*e*ddee.. ..ddddeddd.ee. ...dddddd...ee ....ee.e.....e ....... f.f..f. f.f..f."},
    {TRANSLATABLE("Firecrackers"), 1,
     "bbbbbbb .e..e.. d*dd*d. d*dd*d. .e..e.. d*dd*d. d*dd*d. .e..e.. d*dd*d. d*dd*d. .e..e.."},
    {TRANSLATABLE("Bamboo"), 1,
     ".f..f.. .fk.f.. .y.kf.k .f..y.f kf..f.f .f..fky .y..f.f .fk.y.f .f..f.f .f.kf.y .y..f.f "
     ".f..f.f"},
    {TRANSLATABLE("Mountain mist"), 2,
     "...........ee. ....b......ee. ...bbb........ ...hhh...b.... ..hhhhh.bbb... "
     "ggggghh.hhh... .hhh*hhhhgggg. .hhhhhhhh*hhh. hhhggggghhhhhh ffffffffffffff"},
    {TRANSLATABLE("Butterfly"), 2,
     ".ii..b. iiii..b ijji..c ij*jiic ijjjiic .iiiiic ...hhhc ..hgghc ..hg*hc ..hhh.c ...h..."},
    {TRANSLATABLE("Pagoda"), 1,
     "......e ......e ....bcc .....dd .....d* ...bbcc ....ddd ....d*d ..bbbcc ...dddd ...d*d. "
     ".bbbbb. ..##..."},
    {TRANSLATABLE("Lotus pond"), 2,
     "......j ....j.j ...jjjj ..j.jje ..jjj!e ...jjjj ....jjj ....... fyf...f .fff.fy ggggggg "
     ".g.g.g."},
    {TRANSLATABLE("Old coins"), 2,
     "..e.... .eee... ebbbe.. eb#be.. ebbbe.. .eee..e ..e..eb .....b* .....b* .....eb ......e "
     "...#..."},
    {TRANSLATABLE("Panda"), 1,
     "...cc.. ...caaa ....aaa ...aaaa ...acca ...ac*a ...aaaa f..ajac f...aaa yk...aa f..cccc "
     "f..ccaa y...c.."},
    {TRANSLATABLE("Junk at sea"), 1,
     "......cd...... ...c..cdd..... ..dc.dcddd.c.. .ddc.dc*dd.cd. .d*c.dcddd.cdd "
     ".ddcddcddd.cdd ...c..c....c.. bbbbbbbbbbbbbb .bb*bbbbbb*bb. ..bbbbbbbbbb.. "
     "g#g.g#gg#g.g#g"},
    {TRANSLATABLE("Moon gate"), 2,
     "bbbbbbb hhhhhhh hhhhccc hhhc... hhc...e h*c..ee hhc..e* hhc...e hhhc... hhhc... ####..."},
    {TRANSLATABLE("Abacus"), 2,
     "ccccccc d.e.f.g d.e.f.g ....... b#bb#bb ....... d.e.f.g d.*.f.* d.e.*.g d.e.f.g ccccccc"},
    {TRANSLATABLE("Tea garden"), 2,
     "kzkkzkk fffffff ....... .!.kyk. kyk.!.f fff.... ....kzk .kzkfff .fff... ....!.. yfyf.yf"},
    {TRANSLATABLE("Opera mask"), 1,
     "e.e.e.e .ccccc* ..ddddd ..vvddd ..dbvvd ..db*bd ..ddbbd ...dddc ...jddc ...ddvv ....ddd "
     ".#..ccc .....cc"},
    {TRANSLATABLE("Wind chimes"), 1,
     "vvvvvvv .b.b.b. .g.h.i. .g.h.i. .g.y.i. .y.h.y. .g.h.i. .@.h.i. ...h.i. ...@.i. .....y. "
     ".....@."},
    {TRANSLATABLE("Great wall"), 2,
     ".....c. c.c..cc ccc..cb bbbc.b* b*bbcbb bbbbbbb bb#bbb. bb#b*b. ffff#f. kkkkkk."},
    {TRANSLATABLE("Endless knot"), 1,
     "......d .....dc ..dd.c. .d.dcdc .ddc.c. ..cdcd* .zc.c.c ..cdcd* .ddc.c. .d.dcdc ..dd.c. "
     ".....dz ....e.e ....e.#"},
    {TRANSLATABLE("Drum tower"), 1,
     ".....vv ..cvvvv ...dddd ...dEcc ...dEc* ...dEcc .cvvvvv ..ddddd ..d*dyy ..ddd.. .###b.. "
     "bbbbb.."},
    {TRANSLATABLE("Thundercloud"), 1,
     "...ccc....cc.. ..cvvvc.ccvvc. .cvhhhvcvhhhvc cvhh*hhhhh*hvc .cczzcczzcccc. "
     "...e.....e.... ..e..g..e..g.. ..ee....ee.... g..e..g..e..g. ..*.....*..... "
     ".@...@....@..."},
    {TRANSLATABLE("Phoenix"), 1,
     "d.....e dd...ez ddd...c cddd..c .cdd*dv .zcdddv ..zcccv ....e*v ...eezz ..ee.ii .ee.i.y "
     ".@.ii.y ...i..@"},
    {TRANSLATABLE("Go problem"), 2,
     "v.b.v.b .b.v.z. b.#.b.v .v.*.#. z.b.v.* .#.v.b. v.*.#.z .b.z.v. b.v.b.#"},
    {TRANSLATABLE("Kiln"), 1,
     "....vvv ...vccc ..vcddd .Ecde*e .Ecd*zz .Ecdezz .Ecde*e .Ecdddd .Evvvcc .EE#..! ....... "
     "c.c.#.c"},
    {TRANSLATABLE("Dragon"), 1,
     "..........e.e. .vvv.....cvvv. vzfzv...cvf*vv vf.fv...vfzvvd vf.fv..vfv.cc. "
     "v*.fv..vfv.... vf.zfvvf*v.@.. .c..vf*zv..... .c...vvv....e. e.e..c.c...e*e "
     "....e...e...e. ##..@....@..##"},
    {TRANSLATABLE("Forbidden city"), 1,
     "...evvv .evvvvv ..dzdzd ..d*dvv vvvvvvv cccc*cc Ezdzdzd Evvvvvv Ecc*ccc Ezzzz!. EE#E#.. "
     "....... ..@...@"},
    {TRANSLATABLE("Ten thousand lanterns"), 1,
     "vvvvvvv c.c.c.c z.z.z.z *v*v*v* z.z.z.z v#v.v#v .c.c.c. .z.z.z. v*v*v*v .z.z.z. cvcvcvc "
     "!.E.!.E .@...@."},
};

const int picture_count = COUNT_OF(pictures);
