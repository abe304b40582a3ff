#                                            nobody strang invit watch creat rival resig audit revok
PEOPLE = """
GET    ~/export                     playing  hid    hid    hid   ok    ok    ok    ok    ok    bad
GET    ~/audit                      playing  hid    hid    hid   ok    ok    ok    ok    ok    bad
GET    /v1/operator-log             room     token  audit  audit audit audit audit audit ok    bad
GET    /ledger/tile/{path}          room     void   void   void  void  void  void  void  void  void
GET    /ledgers/{name}/checkpoint   room     void   void   void  void  void  void  void  void  void
GET    /ledgers/{name}/tile/{path}  room     void   void   void  void  void  void  void  void  void
"""
#                                                 nobod stran audit playr rival app   other revok
APPS = """
GET    ~/export                           playing hid   hid   ok    ok    ok    ok    hid   bad
GET    ~/audit                            playing hid   hid   ok    ok    ok    ok    hid   bad
GET    /v1/operator-log                   room    token audit ok    audit audit audit audit bad
GET    /ledger/tile/{path}                room    void  void  void  void  void  void  void  void
GET    /ledgers/{name}/checkpoint         room    void  void  void  void  void  void  void  void
GET    /ledgers/{name}/tile/{path}        room    void  void  void  void  void  void  void  void
"""
OPEN = """
GET  /v1/keys
GET  /v1/ledger
GET  /ledger/checkpoint
"""

# The ledger's files are open to all too, but the scene has no tile and one ledger.
VALUES = {"path": "0", "name": "0"}
