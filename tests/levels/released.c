#include "levels/released.h"

#include <string.h>

const released_level released_levels[] = {
    {"first-light", 0x39dcd018705f461a, {420, 102, 90, 79}},
    {"switchback", 0xcaded01c5e1c190b, {840, 318, 270, 219}},
    {"pinball", 0xed5888509e54615b, {1200, 498, 378, 259}},
    {"slipstream", 0x2358fd131edbc08f, {1500, 642, 600, 556}},
    {"black-ice", 0x4a9d1050d3d7612a, {1200, 498, 408, 323}},
    {"tunnel", 0x8c82992058d05faf, {780, 270, 204, 136}},
    {"redline", 0x2ef684d083742a41, {2100, 948, 804, 665}},
    {"garden-path", 0x17ba8117c177b9d2, {1080, 444, 384, 318}},
    {"wide-load", 0x21b125c15d7c9958, {1560, 672, 552, 435}},
    {"heavy-lifting", 0x7569a03c2781c1e4, {2100, 942, 792, 643}},
    {"storeroom", 0x41c123162b36bbe2, {2640, 1200, 918, 640}},
    {"night-watch", 0x00c01e89d60946ae, {1800, 804, 654, 509}},
    {"tug-of-war", 0x5c743e62d53151ab, {3120, 1464, 1110, 757}},
    {"the-keep", 0x7632752824609649, {2640, 1200, 1026, 853}},
    {"first-steps", 0x15557b5af1c4aa9b, {1140, 456, 390, 327}},
    {"scaffold", 0xf817a85f7258746c, {1080, 444, 372, 297}},
    {"springtime", 0x4febb3dbbdbc9ba7, {1920, 852, 792, 733}},
    {"chimney", 0x1a6c3d8e368113b2, {1740, 768, 642, 519}},
    {"rooftops", 0xc5ac46ff0692db4b, {2040, 924, 888, 846}},
    {"the-well", 0xc15a6f088e98822e, {1560, 678, 588, 499}},
    {"summit", 0xb83f931737278b70, {3420, 1614, 1416, 1220}},
    {"follow-me", 0xad8daf970856f894, {1080, 342, 258, 172}},
    {"four-corners", 0xeca21af45ea5d11d, {2160, 564, 426, 284}},
    {"locksmith", 0xac4db3fe97882c68, {2400, 726, 546, 363}},
    {"steady-hand", 0x256dd606ec6d861b, {1440, 414, 312, 209}},
    {"rush-hour", 0xbc20644df21e647d, {1080, 378, 282, 191}},
    {"serpent", 0x17e52f812f6dd25d, {2100, 912, 684, 458}},
    {"clockwork", 0x3bf27ef88fb04d73, {1980, 696, 522, 349}},
    {"grand-tour", 0xbe2f4b2aa83df85b, {6360, 3708, 2958, 2452}},
    {"the-estate", 0xb2fa74084473c87e, {6420, 3750, 2988, 2477}},
    {"long-way-home", 0xeeff7b9ee980d573, {7020, 4134, 3294, 2734}},
    {"whirlpool", 0x60d4ceedf9e8bcc2, {7920, 4644, 3702, 2460}},
    {"all-aboard", 0x1f8ee4152231a0c2, {960, 510, 324, 259}},
    {"going-up", 0x3949d03a5379b218, {2160, 1200, 786, 643}},
    {"piston-alley", 0xefe1b8ba5fd291e8, {1260, 648, 504, 409}},
    {"the-press", 0xd6b56d1bddb2504d, {2100, 1164, 918, 753}},
    {"quick-feet", 0xec1f59e10a096f2d, {1620, 876, 690, 564}},
    {"signal-box", 0xf468e9cea21cc2bb, {1800, 780, 372, 298}},
    {"slingshot", 0xa43d08573229e927, {1260, 648, 504, 409}},
    {"big-wheel", 0xd52537682b4c53d1, {1560, 828, 654, 531}},
    {"high-banks", 0x71a56a05aa5cf53c, {3060, 1728, 1368, 1130}},
    {"hairpins", 0x6d03feafd8490a21, {4860, 2826, 2250, 1861}},
    {"short-cuts", 0x6709b4e9edcb1f34, {4140, 2382, 1890, 1565}},
    {"bobsleigh", 0x11a9543033224177, {3000, 1722, 1368, 1127}},
    {"cloverleaf", 0x3400829d4e002fa4, {4020, 2328, 1854, 1531}},
    {"back-markers", 0x7c17c6834f061edb, {3600, 2052, 1632, 1346}},
    {"grand-prix", 0x69c345309835417b, {4140, 2388, 1896, 1569}},
    {"downhill", 0xabf81a0b78135fcd, {3480, 1992, 1578, 1305}},
    {"take-off", 0xffb5047756cd646a, {3420, 1974, 1572, 1296}},
    {"swell", 0x406d09a2bae4bf11, {3240, 1866, 1482, 1223}},
    {"half-pipe", 0xcc693655dbdc45ea, {3780, 2172, 1722, 1425}},
    {"cascade", 0x14b5a7f819cf0d86, {2880, 1620, 1284, 1058}},
    {"high-road", 0x1c45ae26ef903418, {3300, 1902, 1512, 1246}},
    {"big-air", 0x7c1ba603b33104d5, {3900, 2256, 1794, 1482}},
    {NULL},
};

const released_level *released_find(const char *name)
{
    for (const released_level *level = released_levels; level->name; level++)
        if (strcmp(level->name, name) == 0)
            return level;
    return NULL;
}
