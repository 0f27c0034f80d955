/* All of the core library. */
#ifndef FAUNA_H
#define FAUNA_H

#include <fauna/actor.h>
#include <fauna/anatomy.h>
#include <fauna/animal.h>
#include <fauna/motion.h>
#include <fauna/sdf.h>

#endif
